import { checkFields, checkInteger, checkText } from '../checks.js';
import { checkVariant } from '../rules/check-variant.js';
import { Collector } from './collector.js';
import { Lexer } from './syntax/lexer.js';
import { Splitter } from './syntax/splitter.js';
import { createDecoder, type Decoder } from './text/decoder.js';
import { Source } from './text/source.js';
import type { PdnGame, PdnOptions } from './types.js';

export const READ_OPTIONS = ['variant', 'encoding', 'maxGameLength', 'maxVariationDepth'];

/** The whole pipeline, fed chunk by chunk: bytes → text → tokens → records → games. */
export class GameReader {
  private readonly decoder: Decoder;
  private readonly source: Source;
  private readonly lexer: Lexer;
  private readonly splitter: Splitter;
  private readonly collector: Collector;

  constructor(options: PdnOptions) {
    checkFields('options', options, READ_OPTIONS);
    const { variant, encoding, maxGameLength = 1_000_000, maxVariationDepth = 256 } = options;
    checkInteger('options.maxGameLength', maxGameLength, [1, Infinity]);
    checkInteger('options.maxVariationDepth', maxVariationDepth, [0, 1000]);
    if (variant !== undefined) checkVariant(variant);
    this.collector = new Collector(variant);
    this.decoder = createDecoder(
      encoding === undefined ? undefined : checkText('options.encoding', encoding),
    );
    this.source = new Source(maxGameLength);
    this.lexer = new Lexer(this.source);
    this.splitter = new Splitter({ maxGameLength, maxVariationDepth }, (record) => {
      this.collector.add(record);
    });
  }

  /** Yields the games that a chunk completes, each as soon as it is read. */
  *push(chunk: string | Uint8Array): Generator<PdnGame> {
    yield* this.read(typeof chunk === 'string' ? chunk : this.decoder.decode(chunk, false), false);
  }

  *end(): Generator<PdnGame> {
    yield* this.read(this.decoder.decode(new Uint8Array(), true), true);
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
      const token = lexer.next(splitter.isBetweenGames);
      if (!token) return false;
      splitter.add(token);
      if (splitter.isInTaggedGame) collector.release();
    }
    return true;
  }
}
