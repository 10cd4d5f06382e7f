import { Queues } from './queues.js';
import { unavailable } from './refused.js';

/** A game's text. Its `version` counts the saves, and is what a view calls the `revision`. */
export interface StoredText {
  readonly json: string;
  readonly version: number;
}

/** Where games are kept, each as one JSON text. */
export interface GameStore {
  load(id: string): Promise<StoredText | undefined>;
  /** Saves only if the stored version is still `version` (0 for a new game), in one atomic step. */
  save(id: string, json: string, version: number): Promise<boolean>;
  /** Games whose flag falls by this time. If there are very many, the earliest. */
  dueBy(time: number): Promise<{ id: string; deadline: number }[]>;
  /** Tells of the saves by every process that shares the store. */
  watch(watcher: Watcher): void;
}

export interface Watcher {
  onSaved(id: string, version: number): void;
  /** Called when the store is back in touch, after a time in which saves went untold. */
  onResumed(): void;
}

/** The text of a game with a running clock starts with its deadline, so no store need parse it. */
export const DEADLINE = /^[{]"deadline":([0-9]+)/;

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
    save: (id, json, version) => guard(`save ${id}`, store.save(id, json, version)),
    dueBy: (time) => guard('list the deadlines', store.dueBy(time)),
    watch: (watcher) => {
      store.watch(watcher);
    },
  };
}

/** Where a `localStore` puts its games. A `Map` is one. */
export interface Shelf {
  get(id: string): StoredText | undefined | Promise<StoredText | undefined>;
  set(id: string, row: StoredText): unknown;
  entries(): Iterable<[string, StoredText]>;
}

/** A store that one process has to itself. */
export function localStore(shelf: Shelf): GameStore {
  // A load waits too, so that nobody is shown a move before it is safe.
  const queues = new Queues();
  const watchers: Watcher[] = [];
  const deadlines = new Map<string, number>();
  function noteDeadline(id: string, json: string): void {
    const deadline = DEADLINE.exec(json)?.[1];
    if (deadline) deadlines.set(id, Number(deadline));
    else deadlines.delete(id);
  }
  for (const [id, { json }] of shelf.entries()) noteDeadline(id, json);

  return {
    load: (id) => queues.run(id, async () => shelf.get(id)),
    save: (id, json, version) =>
      queues.run(id, async () => {
        if (((await shelf.get(id))?.version ?? 0) !== version) return false;
        await shelf.set(id, { json, version: version + 1 });
        noteDeadline(id, json);
        // Later than the saver hears, who then spares the watchers a load.
        setImmediate(() => {
          for (const watcher of watchers) watcher.onSaved(id, version + 1);
        });
        return true;
      }),
    dueBy(time) {
      const due = [...deadlines].filter(([, deadline]) => deadline <= time);
      return Promise.resolve(due.map(([id, deadline]) => ({ id, deadline })));
    },
    watch: (watcher) => void watchers.push(watcher),
  };
}

/** For tests. */
export function memoryStore(): GameStore {
  return localStore(new Map<string, StoredText>());
}
