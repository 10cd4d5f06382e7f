import type { MessagePort } from 'node:worker_threads';
import { Catalog } from '../../common/retrograde/catalog.js';
import { estimateOf } from '../../common/retrograde/memory.js';
import { solveAtOnce, Solver } from '../../common/retrograde/solver.js';
import type { Group } from '../../common/retrograde/stages.js';
import { variantFromJSON, variantToJSON } from '../../core/index.js';
import { withCrew } from '../crew.js';
import type { Terminal } from '../terminal.js';
import type { TablesRole } from '../worker-role.js';

/** What Node takes in each thread. */
const THREAD_BYTES = 35e6;
/** Each thread's catalog and garbage, as measured: a part of what the build takes, up to a limit. */
const OVERHEAD_SHARE = 0.25;
const MOST_OVERHEAD_BYTES = 50e6;

/** How many workers fit in so much memory, beside the main thread. One is always allowed. */
export function workersWithin({ variant, scope }: Catalog, maxBytes: number): number {
  const { toBuild, perSolver } = estimateOf(variant, scope);
  const perThread = THREAD_BYTES + Math.min(MOST_OVERHEAD_BYTES, OVERHEAD_SHARE * toBuild);
  const spare = maxBytes - toBuild - 2 * perThread;
  return 1 + Math.max(0, Math.floor(spare / (perSolver + perThread)));
}

export function serveTables(port: MessagePort, { definition, scope, values }: TablesRole): void {
  const solver = new Solver(new Catalog(variantFromJSON(definition), scope), values);
  port.on('message', (group: Group) => {
    solveAtOnce(solver, group);
    port.postMessage(undefined);
  });
}

/** Shares out the groups of each stage among workers, and starts the next when all are done. */
export async function solveOnThreads(
  catalog: Catalog,
  threads: number,
  terminal: Terminal,
): Promise<Int16Array> {
  const { variant, scope, size } = catalog;
  const values = new Int16Array(new SharedArrayBuffer(2 * size));
  const role = { job: 'tables', definition: variantToJSON(variant), scope, values } as const;
  const stages = new Solver(catalog, values).stages();
  const running = new Set<Promise<unknown>>();
  let waiting: Group[] | undefined = [];
  let done = 0;
  await withCrew({ role, threads, terminal }, new AbortController().signal, async (ask) => {
    while (waiting) {
      const group = waiting.pop();
      if (group) {
        const task = ask(group);
        running.add(task);
        await task;
        running.delete(task);
        done += group.size;
        terminal.progress(`${Math.floor((100 * done) / size)}% solved`);
      } else if (running.size > 0) {
        await Promise.all(running);
      } else {
        // The largest go first, so that none is left to run alone at the end.
        waiting = stages.next().value?.sort((a, b) => a.size - b.size);
      }
    }
  });
  return values;
}
