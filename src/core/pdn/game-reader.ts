import { Collector } from './collector.js';
import { RecordReader } from './record-reader.js';
import type { PdnGame, PdnOptions } from './types.js';

/** Reads games, chunk by chunk. */
export class GameReader {
  readonly records: RecordReader;
  private readonly collector: Collector;

  constructor(options: PdnOptions) {
    this.records = new RecordReader(options, (record, isGame) => {
      this.collector.add(record, isGame);
    });
    const { variant, preferredVariant } = options;
    this.collector = new Collector({ variant, preferredVariant }, this.records.maxGameLength);
  }

  /** Yields the games that a chunk completes, each as soon as it is read. `undefined` is the end. */
  *push(chunk: string | Uint8Array | undefined): Generator<PdnGame> {
    const { records, collector } = this;
    if (records.append(chunk)) while (this.readUntilReady()) yield* collector.ready.splice(0);
    if (chunk !== undefined) return;
    records.splitter.end();
    collector.end(records.refusal);
    yield* collector.ready.splice(0);
  }

  private readUntilReady(): boolean {
    const { collector } = this;
    const { lexer, splitter } = this.records;
    while (collector.ready.length === 0) {
      const token = lexer.next(splitter);
      if (!token) return false;
      splitter.add(token);
      if (splitter.isInTaggedGame) collector.releaseLast();
    }
    return true;
  }
}
