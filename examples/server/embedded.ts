import { mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { tryLock } from 'fs-native-extensions';
import type { Database } from './database.js';

/**
 * PostgreSQL within this process. A second process would ruin its folder, so it is locked first.
 * PGlite never flushes to the disk, whatever `fsync` is set to: it survives a kill, but not a power cut.
 */
export function embed(folder: string): Database {
  mkdirSync(folder, { recursive: true });
  // The system lifts this lock when the process ends, however it ends.
  if (!tryLock(openSync(join(folder, 'server.lock'), 'a'))) {
    throw new Error('Another server is using this folder. Stop it, or set another DATA_DIR.');
  }
  const database = new PGlite(folder);
  return {
    query: (sql, values) => database.query(sql, values),
    async listen(channel, onNews) {
      await database.listen(channel, onNews);
    },
    close: () => database.close(),
  };
}
