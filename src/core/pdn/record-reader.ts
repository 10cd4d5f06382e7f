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
export abstract class RecordReader {
  /** Set if the input's head shows that it is not text. Nothing is read then. */
  refusal: string | undefined = undefined;
  protected readonly source: Source;
  protected readonly lexer: Lexer;
  protected readonly splitter: Splitter;
  protected readonly maxGameLength: number;
  /** Made for the first bytes, since a host that reads only strings may have no `TextDecoder`. */
  protected decoder: Decoder | undefined = undefined;

  constructor(protected readonly options: PdnOptions) {
    checkFields('options', options, READ_OPTIONS);
    const { variant, preferredVariant, encoding } = options;
    const { maxGameLength = USUAL_GAME_LIMIT, maxVariationDepth = 256 } = options;
    this.maxGameLength = checkInteger('options.maxGameLength', maxGameLength, [1, Infinity]);
    checkInteger('options.maxVariationDepth', maxVariationDepth, [0, MAX_VARIATION_DEPTH]);
    for (const given of [variant, preferredVariant]) if (given !== undefined) checkVariant(given);
    if (encoding !== undefined) checkText('options.encoding', encoding);
    if (encoding !== undefined && canDecode()) this.decoder = createDecoder(encoding);
    // A lower limit cuts a game short, but does not change where its comments are seen to end.
    this.source = new Source(Math.max(maxGameLength, USUAL_GAME_LIMIT));
    const areOpenings = openingTestFor(options);
    this.splitter = new Splitter({ maxGameLength, maxVariationDepth }, areOpenings, (record) => {
      this.take(record, isGame(record, areOpenings));
    });
    this.lexer = new Lexer(this.source, this.splitter);
  }

  protected abstract take(record: RawRecord, isGame: boolean): void;

  /** Takes a chunk or, for `undefined`, the end. Returns whether there may be more tokens. */
  protected append(chunk: string | Uint8Array | undefined): boolean {
    const { source } = this;
    if (this.refusal) return false;
    if (typeof chunk === 'object') this.decoder ??= createDecoder(this.options.encoding);
    const text = typeof chunk === 'string' ? chunk : this.decoder?.decode(chunk);
    if (!source.append(text ?? '', chunk === undefined)) return false;
    if (source.base > 0) return true;
    // No token is read until the head is whole.
    if (source.text.length < HEAD_LENGTH && chunk !== undefined) return false;
    this.refusal = whyNotText(source.text.slice(0, HEAD_LENGTH));
    return !this.refusal;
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
  // A word may be a title's, unless it stands in brackets as the letter of a note does.
  const hasWords = tokens.some(
    ({ kind }, at) => kind === 'prose' && tokens[at - 1]?.kind !== 'open',
  );
  const isTitle = !terminator && lastNumber === 0 && record.firstMoves.length < 2 && hasWords;
  const move = tokens.find(({ kind }) => kind === 'move');
  return !isTitle && move !== undefined && areOpenings([move.text]);
}
