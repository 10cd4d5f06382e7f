import type { MessagePort } from 'node:worker_threads';
import { getVariant, variantFromJSON, variants, variantToJSON } from '../core/index.js';
import { type EndgameTables, loadTables } from '../endgames/index.js';
import { loadWeights, Searcher, serveSearch, type Weights } from '../search/index.js';
import { weightsFor } from '../weights/index.js';
import type { Terminal } from './terminal.js';
import { serveTraining } from './train/worker.js';
import type { SearchRole, WorkerRole } from './worker-role.js';

/** What the command does when it finds itself in a worker. */
export function serveWorker(port: MessagePort, role: WorkerRole): void {
  if (role.job === 'train') {
    serveTraining(port, role);
    return;
  }
  const { own, tables } = role;
  serveSearch(port, {
    weights: (variant) =>
      own?.id === variant.id ? loadWeights(variant, own.bytes) : weightsFor(variant),
    tables: tables && [unpack(tables)],
  });
}

function unpack({ variant, bytes }: NonNullable<SearchRole['tables']>): EndgameTables {
  const rules = typeof variant === 'string' ? getVariant(variant) : variantFromJSON(variant);
  return loadTables(rules, bytes, { maxBytes: Infinity });
}

function pack(tables: EndgameTables): SearchRole['tables'] {
  const { variant } = tables;
  const isBuiltIn = variants.includes(variant);
  return { variant: isBuiltIn ? variant.id : variantToJSON(variant), bytes: tables.toBytes() };
}

/** Makes searchers that use the weights and tables where they fit, and otherwise the full weights. */
export function searcherMaker(
  weights: Weights | undefined,
  tables: EndgameTables | undefined,
  terminal: Terminal,
): () => Searcher {
  const own = weights && { id: weights.variant.id, bytes: weights.toBytes() };
  const role = { job: 'search', own, tables: tables && pack(tables) } as const;
  return () => new Searcher(() => terminal.host.startWorker(role));
}

export function searcherWith(weights: Weights | undefined, terminal: Terminal): Searcher {
  return searcherMaker(weights, undefined, terminal)();
}
