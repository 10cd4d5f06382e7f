import type { Variant } from 'draughtskit';
import { Searcher } from 'draughtskit/search';
import { type Family, familyOf } from 'draughtskit/weights';

/** The computer waits no longer than this for the full weights. */
const PATIENCE_MS = 3000;

/** A worker and its weights. The page fetches them, since a worker is replaced whenever it is stopped. */
class Thinker {
  readonly searcher = new Searcher(this.createWorker.bind(this));
  private readonly waited: Promise<unknown>;
  private worker: Worker | undefined;
  private fetched: ArrayBuffer | undefined;
  private inUse: ArrayBuffer | undefined;

  constructor(readonly family: Family) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    this.waited = Promise.race([this.fetchWeights(), patience]).then(() => {
      this.inUse = this.fetched;
    });
  }

  /** Takes weights that have come since. Only between jobs, so that a review has one set throughout. */
  catchUp(): void {
    if (this.inUse === this.fetched) return;
    this.inUse = this.fetched;
    this.worker?.postMessage({ weights: this.inUse });
    this.searcher.clear();
  }

  private async fetchWeights(): Promise<void> {
    try {
      this.fetched = await (await fetch(`weights/${this.family}.weights`)).arrayBuffer();
    } catch (error) {
      console.warn('The full weights could not be fetched, so the small ones are used.', error);
    }
  }

  private createWorker(): Worker {
    const address = new URL('worker.js', document.baseURI);
    const worker = (this.worker = new Worker(address, { type: 'module', name: this.family }));
    void this.waited.then(() => {
      worker.postMessage({ weights: this.inUse });
    });
    return worker;
  }
}

let current: Thinker | undefined;

/** One worker at a time. To be called for each job. */
export function searcherFor(variant: Variant): Searcher {
  const family = familyOf(variant);
  if (current?.family !== family) {
    current?.searcher.close();
    current = new Thinker(family);
  }
  current.catchUp();
  return current.searcher;
}
