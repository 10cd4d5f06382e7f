/** Where games are kept, each as one JSON text. */
export interface GameStore {
  load(id: string): Promise<{ json: string; revision: number } | undefined>;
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

/** For tests. */
export function memoryStore(): GameStore {
  const rows = new Map<string, { json: string; revision: number }>();
  const watchers: Watcher[] = [];
  return {
    load: (id) => Promise.resolve(rows.get(id)),
    save(id, json, revision) {
      if ((rows.get(id)?.revision ?? 0) !== revision) return Promise.resolve(false);
      rows.set(id, { json, revision: revision + 1 });
      for (const watcher of watchers) watcher.onSaved(id, revision + 1);
      return Promise.resolve(true);
    },
    dueBy(time) {
      const all = [...rows].map(([id, { json }]) => ({
        id,
        deadline: Number(DEADLINE.exec(json)?.[1]),
      }));
      return Promise.resolve(all.filter(({ deadline }) => deadline <= time));
    },
    watch: (watcher) => void watchers.push(watcher),
  };
}
