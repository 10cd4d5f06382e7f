import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Revision } from './store.js';

const PAGE = 'SELECT id, json, version AS revision FROM games WHERE id > $1 ORDER BY id LIMIT 1000';

/** The games in a PGlite folder. It reads a copy, since PGlite writes as it opens, and never flushes. */
export async function* pgliteRows(folder: string): AsyncGenerator<Revision & { id: string }> {
  const { PGlite } = await import('@electric-sql/pglite');
  const copy = await mkdtemp(join(tmpdir(), 'draughtskit-'));
  try {
    await cp(folder, copy, {
      recursive: true,
      dereference: true,
      filter: (path) => basename(path) !== 'server.lock',
    });
    const database = await PGlite.create(copy);
    for (let after: string | undefined = ''; after !== undefined;) {
      const rows: (Revision & { id: string })[] = (
        await database.query<Revision & { id: string }>(PAGE, [after])
      ).rows;
      yield* rows;
      after = rows.at(-1)?.id;
    }
    await database.close();
  } finally {
    await rm(copy, { recursive: true });
  }
}
