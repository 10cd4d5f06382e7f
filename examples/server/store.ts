/** Where games are kept, each as one JSON text. */
export interface GameStore {
  load(id: string): Promise<{ json: string; version: number } | undefined>;
  /** Saves only if the stored version is still `version` (0 for a new game), in one atomic step. */
  save(id: string, json: string, version: number): Promise<boolean>;
}

/** For tests. */
export function memoryStore(): GameStore {
  const rows = new Map<string, { json: string; version: number }>();
  return {
    load: (id) => Promise.resolve(rows.get(id)),
    save(id, json, version) {
      const isCurrent = (rows.get(id)?.version ?? 0) === version;
      if (isCurrent) rows.set(id, { json, version: version + 1 });
      return Promise.resolve(isCurrent);
    },
  };
}
