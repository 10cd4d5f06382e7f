import { mustBe } from '../../../plumbing/checks.js';
import { DraughtsError } from '../../../plumbing/errors.js';
import { type CodePage, decodeCodePage, guessCodePage } from './code-pages.js';
import { appendBytes } from './held-bytes.js';

/** Turns bytes into the same text wherever the chunks are cut. */
export interface Decoder {
  /** As `TextDecoder` names it; `undefined` while it is detected line by line. */
  readonly encoding: string | undefined;
  /** `undefined` is the end. */
  decode(bytes: Uint8Array | undefined): string;
}

/** A longer line is judged in pieces, so that it need not be held whole. */
const MAX_LINE_BYTES = 16_384;
const SNIFFED_BYTES = 16;
const LF = 0x0a;
const CR = 0x0d;

export function canDecode(): boolean {
  return typeof TextDecoder === 'function';
}

export function createDecoder(encoding: string | undefined): Decoder {
  if (!canDecode()) {
    throw new DraughtsError(
      'invalid-argument',
      'Bytes cannot be read here, since there is no TextDecoder; pass the PDN as a string',
    );
  }
  if (encoding === undefined) return new DetectingDecoder();
  let standard: InstanceType<typeof TextDecoder>;
  try {
    standard = new TextDecoder(encoding);
  } catch {
    throw mustBe('options.encoding', 'an encoding such as "utf-8" or "windows-1251"', encoding);
  }
  const name = standard.encoding;
  return name === 'windows-1252'
    ? { encoding: name, decode: (bytes) => (bytes ? decodeCodePage(bytes, name) : '') }
    : { encoding: name, decode: (bytes) => standard.decode(bytes, { stream: !!bytes }) };
}

/** Reads UTF-16 if the file starts like it; else each line as UTF-8 if valid, or a code page. */
class DetectingDecoder implements Decoder {
  private readonly utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  private utf16: Decoder | null | undefined = undefined;
  private page: CodePage = 'windows-1252';
  private held: Uint8Array = new Uint8Array();

  get encoding(): string | undefined {
    return this.utf16?.encoding;
  }

  decode(bytes: Uint8Array | undefined): string {
    if (this.utf16) return this.utf16.decode(bytes);
    const all = (this.held = bytes ? appendBytes(this.held, bytes) : this.held);
    if (this.utf16 === undefined) {
      if (all.length < SNIFFED_BYTES && bytes) return '';
      this.utf16 = sniffUtf16(all.subarray(0, SNIFFED_BYTES));
      if (this.utf16) return this.utf16.decode(all) + (bytes ? '' : this.utf16.decode(undefined));
    }
    // Only this chunk is searched, so that many small ones take linear time.
    const lineEnd = bytes ? Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1 : 0;
    let done = bytes ? lineEnd && all.length - bytes.length + lineEnd : all.length;
    while (all.length - done > MAX_LINE_BYTES) done = pieceEnd(all, done);
    this.held = all.subarray(done);
    return this.tryUtf8(all.subarray(0, done)) ?? this.decodeLines(all, done);
  }

  private decodeLines(bytes: Uint8Array, until: number): string {
    let text = '';
    for (let start = 0, end; start < until; start = end) {
      end = pieceEnd(bytes, start);
      const line = bytes.subarray(start, end);
      text +=
        this.tryUtf8(line) ?? decodeCodePage(line, (this.page = guessCodePage(line) ?? this.page));
    }
    return text;
  }

  private tryUtf8(bytes: Uint8Array): string | undefined {
    try {
      return this.utf8.decode(bytes);
    } catch {
      return undefined;
    }
  }
}

/** By its byte-order mark, or by the bytes 0 to 4 that it puts beside Latin and Cyrillic letters. */
function sniffUtf16(head: Uint8Array): Decoder | null {
  const pagesAt = (parity: number): number =>
    head.filter((byte, index) => byte <= 4 && index % 2 === parity).length;
  const lead = (pagesAt(1) - pagesAt(0)) / head.length;
  if (head[0] === 0xfe && head[1] === 0xff) return createDecoder('utf-16be');
  if ((head[0] === 0xff && head[1] === 0xfe) || lead >= 0.25) return createDecoder('utf-16le');
  return lead <= -0.25 ? createDecoder('utf-16be') : null;
}

/** The end of the line at `start`, or of its first piece, which never splits a UTF-8 character. */
function pieceEnd(bytes: Uint8Array, start: number): number {
  const limit = Math.min(bytes.length, start + MAX_LINE_BYTES);
  for (let end = start; end < limit; end++) {
    if (bytes[end] === LF || bytes[end] === CR) return end + 1;
  }
  const isContinuation = (byte: number): boolean => byte >= 0x80 && byte < 0xc0;
  let end = limit;
  while (end > limit - 3 && isContinuation(bytes[end] ?? 0)) end--;
  return end;
}
