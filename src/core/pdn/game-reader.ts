import { checkFields, checkInteger, checkText } from '../../plumbing/checks.js';
import { checkVariant } from '../rules/check-variant.js';
import { MAX_VARIATION_DEPTH } from './check-game.js';
import { Collector } from './collector.js';
import { Lexer } from './syntax/lexer.js';
import { Splitter } from './syntax/splitter.js';
import { canDecode, createDecoder, type Decoder } from './text/decoder.js';
import { Source } from './text/source.js';
import type { PdnGame, PdnOptions } from './types.js';

export const READ_OPTIONS = [
  'variant',
  'preferredVariant',
  'encoding',
  'maxGameLength',
  'maxVariationDepth',
];

const USUAL_GAME_LIMIT = 1_000_000;

/** The whole pipeline, fed chunk by chunk: bytes → text → tokens → records → games. */
export class GameReader {
  private readonly encoding: string | undefined;
  /** Made for the first bytes, since a host that reads only strings may have no `TextDecoder`. */
  private decoder: Decoder | undefined = undefined;
  private readonly source: Source;
  private readonly lexer: Lexer;
  private readonly splitter: Splitter;
  private readonly collector: Collector;

  constructor(options: PdnOptions) {
    checkFields('options', options, READ_OPTIONS);
    const {
      variant,
      preferredVariant,
      encoding,
      maxGameLength = USUAL_GAME_LIMIT,
      maxVariationDepth = 256,
    } = options;
    checkInteger('options.maxGameLength', maxGameLength, [1, Infinity]);
    checkInteger('options.maxVariationDepth', maxVariationDepth, [0, MAX_VARIATION_DEPTH]);
    for (const given of [variant, preferredVariant]) if (given !== undefined) checkVariant(given);
    this.collector = new Collector({ variant, preferredVariant }, maxGameLength);
    this.encoding = encoding === undefined ? undefined : checkText('options.encoding', encoding);
    if (encoding !== undefined && canDecode()) this.decoder = createDecoder(encoding);
    // A lower limit cuts a game short, but does not change where its comments are seen to end.
    this.source = new Source(Math.max(maxGameLength, USUAL_GAME_LIMIT));
    this.lexer = new Lexer(this.source);
    this.splitter = new Splitter({ maxGameLength, maxVariationDepth }, (record) => {
      this.collector.add(record);
    });
  }

  /** Yields the games that a chunk completes, each as soon as it is read. */
  *push(chunk: string | Uint8Array): Generator<PdnGame> {
    const text =
      typeof chunk === 'string'
        ? chunk
        : (this.decoder ??= createDecoder(this.encoding)).decode(chunk, false);
    yield* this.read(text, false);
  }

  *end(): Generator<PdnGame> {
    yield* this.read(this.decoder?.decode(new Uint8Array(), true) ?? '', true);
    this.splitter.end();
    this.collector.end();
    yield* this.collector.ready.splice(0);
  }

  private *read(text: string, isLast: boolean): Generator<PdnGame> {
    if (!this.source.append(text, isLast)) return;
    while (this.readUntilReady()) yield* this.collector.ready.splice(0);
  }

  private readUntilReady(): boolean {
    const { lexer, splitter, collector } = this;
    while (collector.ready.length === 0) {
      const token = lexer.next(splitter);
      if (!token) return false;
      splitter.add(token);
      if (splitter.isInTaggedGame) collector.releaseLast();
    }
    return true;
  }
}
