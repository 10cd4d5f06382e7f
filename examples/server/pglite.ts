import { cp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoredText } from './store.js';

type Row = StoredText & { id: string };

const PAGE = 'SELECT id, json, version FROM games WHERE id > $1 ORDER BY id LIMIT 1000';

/** The games in a PGlite folder. It reads a copy, since PGlite writes as it opens, and never flushes. */
export async function* pgliteRows(folder: string): AsyncGenerator<Row> {
  const copy = join(folder, 'pglite.copy');
  await rm(copy, { recursive: true, force: true });
  for (const name of await readdir(folder)) {
    if (name !== 'server.lock') await cp(join(folder, name), join(copy, name), { recursive: true });
  }
  const { PGlite } = await import('@electric-sql/pglite');
  const database = await PGlite.create(copy);
  let rows: Row[] = [];
  do {
    ({ rows } = await database.query<Row>(PAGE, [rows.at(-1)?.id ?? '']));
    yield* rows;
  } while (rows.length > 0);
  await database.close();
  await rm(copy, { recursive: true });
}
