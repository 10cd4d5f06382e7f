import { once, setMaxListeners } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { DraughtsError } from '../core/index.js';
import type { Terminal } from './terminal.js';
import type { WorkerRole } from './worker-role.js';

/** Gives a worker a task, and waits for its answer. */
export type Ask = <Answer>(task: object) => Promise<Answer>;

/**
 * Runs `work` once for each of so many workers, until all of them return or the signal is aborted.
 * Tasks that are under way then are dropped.
 */
export async function withCrew(
  { role, threads, terminal }: { role: WorkerRole; threads: number; terminal: Terminal },
  signal: AbortSignal,
  work: (ask: Ask) => Promise<void>,
): Promise<void> {
  const workers = Array.from({ length: threads }, () => terminal.host.startWorker(role));
  setMaxListeners(threads, signal);
  const askerOf =
    (worker: Worker): Ask =>
    async <Answer>(task: object) => {
      worker.postMessage(task);
      const [answer] = (await once(worker, 'message', { signal }).catch(workerFailed)) as [Answer];
      return answer;
    };
  try {
    await Promise.all(workers.map((worker) => work(askerOf(worker))));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

function workerFailed(cause: unknown): never {
  throw new DraughtsError('worker-failed', `A worker failed: ${(cause as Error).message}`, {
    cause,
  });
}
