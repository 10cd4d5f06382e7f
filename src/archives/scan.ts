import { parsePdn } from '../core/index.js';
import { checkOptions, checkString, mustBe } from '../plumbing/checks.js';
import { entriesIn, type PdnEntry, TAG_START } from './section.js';

const TAG_HERE = /* @__PURE__ */ new RegExp(TAG_START, 'y');
/** Comments, and lines that may be damaged tags. */
const ASIDES = /\{[^}]*\}|^[%;].*|^.*["[].*/gm;
const MOVE_OR_RESULT = /\*|\d[-x:]\w/;
const SPACE = 32;
const SLICE_BYTES = 65_536;
/** Past this, a comment that is still open is taken never to close. */
const LONGEST_COMMENT = 65_536;
/** Past this, a file with no headers is cut between paragraphs, or else lines. */
const LONGEST_SECTION = 1_000_000;

/**
 * Lists the games of a PDN file with their tags and their places in it, and reads no move. To load
 * one, give `parsePdn` its bytes. Games that start on one line and have no tags share their bytes.
 *
 * @example
 * ```ts
 * import { scanPdn } from 'draughtskit/archives';
 *
 * const bytes = new TextEncoder().encode('[Round "1"]\n1. 32-28 *\n[Round "2"]\n1. 33-29 *');
 * const offsets: number[] = [];
 * for await (const { offset } of scanPdn(bytes)) offsets.push(offset);
 * offsets; // => [0, 23]
 * ```
 */
export async function* scanPdn(
  source: Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  options: { readonly encoding?: string | undefined } = {},
): AsyncGenerator<PdnEntry, void, undefined> {
  checkOptions('options', options, { encoding: checkString });
  // This refuses an encoding that is not known.
  parsePdn(new Uint8Array(), options);
  const chunks = ArrayBuffer.isView(source) ? [source] : source;
  if (!(Symbol.iterator in Object(chunks) || Symbol.asyncIterator in Object(chunks))) {
    throw mustBe('The source', 'bytes, or a stream of them', source);
  }
  const cutter = new Cutter(options.encoding);
  for await (const chunk of chunks) {
    if (!ArrayBuffer.isView(chunk)) {
      throw mustBe('Each chunk', 'bytes, so that offsets can be counted', chunk);
    }
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      for (const entry of cutter.push(chunk.subarray(start, start + SLICE_BYTES))) yield entry;
    }
  }
  for (const entry of cutter.cut(true)) yield entry;
}

/** Cuts a file into sections. */
class Cutter {
  private readonly chunks: Uint8Array[] = [];
  private length = 0;
  /** Cutting waits for this many bytes, so that small chunks are not searched again and again. */
  private wanted = SLICE_BYTES;
  private offset = 0;
  private decoder: InstanceType<typeof TextDecoder> | undefined = undefined;

  constructor(private encoding: string | undefined) {}

  push(chunk: Uint8Array): PdnEntry[] {
    // A copy, since a stream may reuse its buffer.
    this.chunks.push(new Uint8Array(chunk));
    this.length += chunk.length;
    return this.length < this.wanted ? [] : this.cut(false);
  }

  cut(isLast: boolean): PdnEntry[] {
    const bytes = this.joinChunks();
    const decoder = (this.decoder ??= this.decoderFor(bytes));
    const width = decoder.encoding.startsWith('utf-16') ? 2 : 1;
    const text = decoder.decode(bytes.subarray(0, bytes.length - (bytes.length % width)));
    const entries: PdnEntry[] = [];
    let start = 0;
    for (const end of [...cutsIn(text), ...(isLast ? [text.length] : [])]) {
      const section = {
        bytes: bytes.subarray(width * start, width * end),
        text: text.slice(start, end),
      };
      for (const entry of entriesIn({
        ...section,
        offset: this.offset + width * start,
        encoding: this.encoding,
      })) {
        entries.push(entry);
      }
      start = end;
    }
    this.chunks.push(bytes.subarray(width * start));
    this.offset += width * start;
    this.length = bytes.length - width * start;
    this.wanted = Math.max(SLICE_BYTES, 2 * this.length);
    return entries;
  }

  private joinChunks(): Uint8Array {
    const bytes = new Uint8Array(this.length);
    let at = 0;
    for (const chunk of this.chunks.splice(0)) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    return bytes;
  }

  /** Any decoder that gives a character for each byte serves, unless the text is UTF-16. */
  private decoderFor(bytes: Uint8Array): InstanceType<typeof TextDecoder> {
    const head = bytes.subarray(0, 256);
    const zerosAt = (parity: number): number =>
      head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
    const [even, odd] = [zerosAt(0), zerosAt(1)];
    const mark = { 'ff,fe': 'utf-16le', 'fe,ff': 'utf-16be' }[
      Array.from(head.subarray(0, 2), (byte) => byte.toString(16)).join()
    ];
    const isWide = Math.abs(even - odd) > head.length / 8;
    this.encoding ??= mark ?? (isWide ? (odd > even ? 'utf-16le' : 'utf-16be') : undefined);
    const { encoding } = new TextDecoder(this.encoding);
    return new TextDecoder(encoding.startsWith('utf-16') ? encoding : 'windows-1251', {
      ignoreBOM: true,
    });
  }
}

/** Whether a tag starts here, and not just after another. */
function mayStartHeader(text: string, at: number): boolean {
  let before = at - 1;
  while (text.charCodeAt(before) <= SPACE) before--;
  TAG_HERE.lastIndex = at;
  return !'"[]'.includes(text.charAt(before)) && TAG_HERE.test(text);
}

/** Whether moves or a result follow the section's last tag. */
function endsGame(section: string): boolean {
  const comment = section.lastIndexOf('{');
  if (comment >= 0 && !section.includes('}', comment)) return section.length > LONGEST_COMMENT;
  const lastTag = section.lastIndexOf('"]');
  const movetext = lastTag < 0 ? section : section.slice(lastTag + 2);
  return MOVE_OR_RESULT.test(/[{%;"[]/.test(movetext) ? movetext.replace(ASIDES, '') : movetext);
}

/** The places at which one game is sure to have ended. */
function* cutsIn(text: string): Generator<number> {
  let start = 0;
  for (let at = text.indexOf('[', 1); at >= 0; at = text.indexOf('[', at + 1)) {
    if (mayStartHeader(text, at) && endsGame(text.slice(start, at))) yield (start = at);
  }
  if (text.length - start <= LONGEST_SECTION) return;
  const rest = text.slice(start);
  const paragraph = [...rest.matchAll(/\n\r?\n(?=\[|1\.)/g)].at(-1);
  const lineEnd = rest.lastIndexOf('\n') + 1 || rest.length;
  yield start + (paragraph ? paragraph.index + paragraph[0].length : lineEnd);
}
