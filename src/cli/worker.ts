import type { MessagePort } from 'node:worker_threads';
import { loadWeights, Searcher, serveSearch, type Weights } from '../search/index.js';
import { weightsFor } from '../weights/index.js';
import type { Terminal } from './terminal.js';
import { serveTraining } from './train/worker.js';
import type { WorkerRole } from './worker-role.js';

/** What the command does when it finds itself in a worker. */
export function serveWorker(port: MessagePort, role: WorkerRole): void {
  if (role.job === 'train') {
    serveTraining(port, role);
    return;
  }
  const { own } = role;
  serveSearch(port, {
    weights: (variant) =>
      own?.id === variant.id ? loadWeights(variant, own.bytes) : weightsFor(variant),
  });
}

/** Searches with the weights where they fit, and otherwise with the full ones. */
export function searcherWith(weights: Weights | undefined, terminal: Terminal): Searcher {
  const own = weights && { id: weights.variant.id, bytes: weights.toBytes() };
  return new Searcher(() => terminal.host.startWorker({ job: 'search', own }));
}
