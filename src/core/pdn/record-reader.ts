import { checkFields, checkInteger, checkText } from '../../plumbing/checks.js';
import { checkVariant } from '../rules/check-variant.js';
import { MAX_VARIATION_DEPTH } from './check-game.js';
import { openingTestFor } from './replay/openings.js';
import { Lexer } from './syntax/lexer.js';
import type { RawRecord } from './syntax/raw-record.js';
import { moveNumberOf } from './syntax/scan-movetext.js';
import { type OpeningTest, Splitter } from './syntax/splitter.js';
import { canDecode, createDecoder, type Decoder } from './text/decoder.js';
import { HEAD_LENGTH, whyNotText } from './text/not-text.js';
import { Source } from './text/source.js';
import type { PdnOptions } from './types.js';

export const READ_OPTIONS = [
  'variant',
  'preferredVariant',
  'encoding',
  'maxGameLength',
  'maxVariationDepth',
];

const USUAL_GAME_LIMIT = 1_000_000;

/** What the reader and the scan share: bytes → text → tokens → records, each a game or stray text. */
export class RecordReader {
  readonly source: Source;
  readonly lexer: Lexer;
  readonly splitter: Splitter;
  readonly maxGameLength: number;
  /** Made for the first bytes, since a host that reads only strings may have no `TextDecoder`. */
  decoder: Decoder | undefined = undefined;
  /** Set if the input's head shows that it is not text. Nothing is read then. */
  refusal: string | undefined = undefined;
  private isJudged = false;
  private readonly encoding: string | undefined;

  constructor(options: PdnOptions, onRecord: (record: RawRecord, isGame: boolean) => void) {
    checkFields('options', options, READ_OPTIONS);
    const {
      variant,
      preferredVariant,
      encoding,
      maxGameLength = USUAL_GAME_LIMIT,
      maxVariationDepth = 256,
    } = options;
    this.maxGameLength = checkInteger('options.maxGameLength', maxGameLength, [1, Infinity]);
    checkInteger('options.maxVariationDepth', maxVariationDepth, [0, MAX_VARIATION_DEPTH]);
    for (const given of [variant, preferredVariant]) if (given !== undefined) checkVariant(given);
    this.encoding = encoding === undefined ? undefined : checkText('options.encoding', encoding);
    if (encoding !== undefined && canDecode()) this.decoder = createDecoder(encoding);
    // A lower limit cuts a game short, but does not change where its comments are seen to end.
    this.source = new Source(Math.max(maxGameLength, USUAL_GAME_LIMIT));
    this.lexer = new Lexer(this.source);
    const areOpenings = openingTestFor({ variant, preferredVariant });
    this.splitter = new Splitter({ maxGameLength, maxVariationDepth }, areOpenings, (record) => {
      onRecord(record, isGame(record, areOpenings));
    });
  }

  /** Takes a chunk or, for `undefined`, the end. Returns whether there may be more tokens. */
  append(chunk: string | Uint8Array | undefined): boolean {
    const { source } = this;
    const isLast = chunk === undefined;
    const text = typeof chunk === 'string' ? chunk : this.decode(chunk);
    if (!source.append(text, isLast)) return false;
    if (!this.isJudged && (isLast || source.text.length >= HEAD_LENGTH)) {
      this.isJudged = true;
      this.refusal = whyNotText(source.text.slice(0, HEAD_LENGTH));
    }
    return !this.refusal;
  }

  private decode(bytes: Uint8Array | undefined): string {
    if (bytes) this.decoder ??= createDecoder(this.encoding);
    return this.decoder?.decode(bytes ?? new Uint8Array(), !bytes) ?? '';
  }
}

/** Text without tags is a game if it starts like one. */
function isGame(record: RawRecord, areOpenings: OpeningTest): boolean {
  const { tags, tokens, terminator, lastNumber } = record;
  if (tags.length > 0) return true;
  const [first, second] = tokens.filter(({ kind }) => kind !== 'comment');
  if (first?.kind === 'setup') return true;
  if (first?.kind === 'number' && moveNumberOf(first.text) === 1) {
    if (second ? second.kind === 'move' || second.kind === 'dash' : terminator) return true;
  }
  const isTitle = !terminator && lastNumber === 0 && tokens.some(({ kind }) => kind === 'prose');
  const move = tokens.find(({ kind }) => kind === 'move');
  return !isTitle && move !== undefined && areOpenings([move.text]);
}
