import { Queues } from './queues.js';

/** A game's text, and how many times it has been saved. */
export interface Revision {
  readonly json: string;
  readonly revision: number;
}

/** Where games are kept, each as one JSON text. */
export interface GameStore {
  load(id: string): Promise<Revision | undefined>;
  /** Saves only if the stored revision is still `revision` (0 for a new game), in one atomic step. */
  save(id: string, json: string, revision: number): Promise<boolean>;
  /** Games whose flag falls by this time. If there are very many, the earliest. */
  dueBy(time: number): Promise<{ id: string; deadline: number }[]>;
  /** Tells of the saves by every process that shares the store. */
  watch(watcher: Watcher): void;
}

export interface Watcher {
  onSaved(id: string, revision: number): void;
  /** Called when the store is back in touch, after a time in which saves went untold. */
  onResumed(): void;
}

/** The text of a game with a running clock starts with its deadline, so no store need parse it. */
export const DEADLINE = /^[{]"deadline":([0-9]+)/;

/** Where a `localStore` puts its games. A `Map` is one. */
export interface Shelf {
  get(id: string): Revision | undefined | Promise<Revision | undefined>;
  set(id: string, row: Revision): unknown;
  entries(): Iterable<[string, Revision]>;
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
    save: (id, json, revision) =>
      queues.run(id, async () => {
        if (((await shelf.get(id))?.revision ?? 0) !== revision) return false;
        await shelf.set(id, { json, revision: revision + 1 });
        noteDeadline(id, json);
        // Later than the saver hears, who then spares the watchers a load.
        setImmediate(() => {
          for (const watcher of watchers) watcher.onSaved(id, revision + 1);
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
  return localStore(new Map<string, Revision>());
}
