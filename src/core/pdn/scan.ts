import { checkFields, mustBe } from '../../plumbing/checks.js';
import { RecordReader } from './record-reader.js';
import type { RawRecord } from './syntax/raw-record.js';
import { ByteOffsets } from './text/byte-offsets.js';
import { chunksOf, type PdnWebStream, slicesOf } from './text/chunks.js';
import type { PdnOptions } from './types.js';

/** A game of an archive, unread but for its tags. */
export interface PdnEntry {
  /** As `parsePdn` gives them. */
  readonly tags: Readonly<Record<string, string>>;
  /** Where its bytes start in the file. */
  readonly offset: number;
  /** How many bytes it has, up to the next game. */
  readonly length: number;
}

/**
 * Lists the games of a PDN file with their tags and their places in it, and replays none. To load
 * one, give `parsePdn` its bytes.
 *
 * @example
 * ```ts
 * import { scanPdn } from 'draughtskit';
 *
 * const bytes = new TextEncoder().encode('[Round "1"]\n1. 32-28 *\n[Round "2"]\n1. 33-29 *');
 * const offsets: number[] = [];
 * for await (const { offset } of scanPdn(bytes)) offsets.push(offset);
 * offsets; // => [0, 23]
 * ```
 */
export async function* scanPdn(
  source:
    Uint8Array | ArrayBuffer | Iterable<Uint8Array> | AsyncIterable<Uint8Array> | PdnWebStream,
  options: Pick<PdnOptions, 'encoding'> = {},
): AsyncGenerator<PdnEntry, void, undefined> {
  checkFields('options', options, ['encoding']);
  const scanner = new Scanner(options);
  for await (const chunk of chunksOf(source)) {
    if (typeof chunk === 'string') throw mustBe('PDN', 'bytes, to count offsets in', chunk);
    for (const slice of slicesOf(chunk)) {
      for (const entry of scanner.push(slice as Uint8Array)) yield entry;
      if (scanner.refusal) return;
    }
  }
  for (const entry of scanner.push(undefined)) yield entry;
}

class Scanner extends RecordReader {
  private readonly offsets = new ByteOffsets(this.source);
  /** The games found. The last is held back, since its bytes go on until the next starts. */
  private readonly found: Omit<PdnEntry, 'length'>[] = [];

  /** The entries that a chunk completes. `undefined` is the end. */
  push(chunk: Uint8Array | undefined): PdnEntry[] {
    const { offsets, found } = this;
    if (chunk) offsets.append(chunk);
    if (this.append(chunk)) this.readTokens();
    if (!chunk) this.splitter.end();
    const entries = (chunk ? found.slice(0, -1) : found).map(({ tags, offset }, index) => {
      return { tags, offset, length: (found[index + 1]?.offset ?? offsets.total) - offset };
    });
    found.splice(0, entries.length);
    return entries;
  }

  protected take(record: RawRecord, isGame: boolean): void {
    if (!isGame) return;
    // Comments above a header belong to its game.
    const offset = Math.min(record.first.byteOffset, record.tokens[0]?.byteOffset ?? Infinity);
    const tags = record.tagValues();
    // A slice would keep the whole chunk that it came from alive, for as long as an index holds it.
    for (const name in tags) tags[name] = ` ${tags[name]!}`.slice(1);
    this.found.push({ tags, offset });
  }

  private readTokens(): void {
    const { offsets, source, lexer, splitter } = this;
    offsets.encoding = this.decoder?.encoding;
    for (let token; (token = lexer.next());) {
      // A byte-order mark goes with a game that follows it at once.
      const opensFile = token.line === 1 && token.column === 1;
      token.byteOffset = opensFile ? 0 : offsets.locate(token.endOffset - token.text.length);
      splitter.add(token);
      // From here on, plain moves could not change where the game ends.
      const { terminator, lastNumber, firstMoves } = splitter.record;
      if (!terminator && lastNumber > 0 && firstMoves.length > 1) lexer.skipPlainMoves();
    }
    offsets.locate(source.base + source.at);
  }
}
