import { unavailable } from './refused.js';
import type { GameStore } from './store.js';

/** How long a query may go unanswered. */
export const QUERY_TIMEOUT = 5000;

/** The same store, whose every failure or silence is logged, and becomes a 503. */
export function guarded(store: GameStore, stopping: AbortSignal): GameStore {
  async function guard<Result>(what: string, query: Promise<Result>): Promise<Result> {
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(new Error(`No answer in ${QUERY_TIMEOUT} ms`));
      }, QUERY_TIMEOUT);
    });
    try {
      return await Promise.race([query, silence]);
    } catch (error) {
      if (!stopping.aborted) console.error(`The database did not ${what}: ${String(error)}`);
      throw unavailable('outage');
    } finally {
      clearTimeout(timer);
    }
  }
  return {
    load: (id) => guard(`load ${id}`, store.load(id)),
    save: (id, json, revision) => guard(`save ${id}`, store.save(id, json, revision)),
    dueBy: (time) => guard('list the deadlines', store.dueBy(time)),
    watch: (watcher) => {
      store.watch(watcher);
    },
  };
}
