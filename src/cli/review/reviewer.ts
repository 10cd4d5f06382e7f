import type { Variant } from '../../core/index.js';
import type { Searcher } from '../../search/index.js';
import type { Terminal } from '../terminal.js';
import { searcherWith, type Solved } from '../worker.js';

/** One core's searcher. A worker gets tables only as it starts, and which rules they fit may show only later. */
export class Reviewer {
  private searcher: Searcher;
  private solved: Variant | undefined;

  constructor(
    private readonly terminal: Terminal,
    private readonly weights: Uint8Array | undefined,
  ) {
    this.searcher = searcherWith(terminal, weights);
  }

  searcherFor(tables: Solved | undefined): Searcher {
    if (tables && tables.variant !== this.solved) {
      this.close();
      this.searcher = searcherWith(this.terminal, this.weights, tables);
      this.solved = tables.variant;
    }
    return this.searcher;
  }

  close(): void {
    this.searcher.close();
  }
}
