import type { MessagePort } from 'node:worker_threads';
import {
  getVariant,
  type Variant,
  variantFromJSON,
  variants,
  variantToJSON,
} from '../core/index.js';
import type { EndgameTables } from '../endgames/index.js';
import { loadWeights, Searcher, serveSearch } from '../search/index.js';
import { weightsFor } from '../weights/index.js';
import { isFor, tablesFrom } from './stored-files.js';
import { serveTables } from './tables/threads.js';
import type { Terminal } from './terminal.js';
import { serveTraining } from './train/worker.js';
import type { SearchRole, WorkerRole } from './worker-role.js';

/** What the command does when it finds itself in a worker. */
export function serveWorker(port: MessagePort, role: WorkerRole): void {
  if (role.job === 'train') {
    serveTraining(port, role);
    return;
  }
  if (role.job === 'tables') {
    serveTables(port, role);
    return;
  }
  const { weights, tables } = role;
  serveSearch(port, {
    weights: (variant) =>
      weights && isFor(weights, variant) ? loadWeights(variant, weights) : weightsFor(variant),
    tables: tables && [unpack(tables)],
  });
}

function unpack({ variant, bytes }: NonNullable<SearchRole['tables']>): EndgameTables {
  const rules = typeof variant === 'string' ? getVariant(variant) : variantFromJSON(variant);
  return tablesFrom(rules, bytes);
}

/** Tables as they are stored, and rules that they fit. */
export interface Solved {
  readonly variant: Variant;
  readonly bytes: Uint8Array;
}

function pack({ variant, bytes }: Solved): SearchRole['tables'] {
  return { variant: variants.includes(variant) ? variant.id : variantToJSON(variant), bytes };
}

/** A searcher that uses the weights and tables where they fit, and otherwise the full weights. */
export function searcherWith(
  terminal: Terminal,
  weights: Uint8Array | undefined,
  tables?: Solved,
): Searcher {
  return new Searcher(() =>
    terminal.host.startWorker({ job: 'search', weights, tables: tables && pack(tables) }),
  );
}
