import { mkdirSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import type { GameStore } from './store.js';

/** What the store needs of a database, which `pg` and PGlite both offer. */
export interface Database {
  query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  close(): Promise<void>;
}

/** A PostgreSQL server, which any number of processes may share. */
export function connect(url: string): Database {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // An idle connection may drop, as when the database restarts. The pool then opens another.
  pool.on('error', (error) => {
    console.error(`Database connection lost: ${error.message}`);
  });
  return { query: (sql, values) => pool.query(sql, values), close: () => pool.end() };
}

/** PostgreSQL within this process, kept in a folder that no other process may use. */
export function embed(folder: string): Database {
  mkdirSync(folder, { recursive: true });
  return new PGlite(folder);
}

// The lock keeps two servers that start together from both making the table. The JSON is `text`,
// since `jsonb` refuses some characters that a tag may hold.
const SCHEMA = `DO $$ BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('games'));
  CREATE TABLE IF NOT EXISTS games (id text PRIMARY KEY, json text NOT NULL, version integer NOT NULL);
END $$`;
const LOAD = 'SELECT json, version FROM games WHERE id = $1';
const CREATE = 'INSERT INTO games VALUES ($1, $2, 1) ON CONFLICT DO NOTHING RETURNING id';
const UPDATE =
  'UPDATE games SET json = $2, version = version + 1 WHERE id = $1 AND version = $3 RETURNING id';

export async function postgresStore(database: Database): Promise<GameStore> {
  await database.query(SCHEMA);
  return {
    async load(id) {
      const { rows } = await database.query(LOAD, [id]);
      return rows[0] as { json: string; version: number } | undefined;
    },
    async save(id, json, version) {
      const { rows } = await (version === 0
        ? database.query(CREATE, [id, json])
        : database.query(UPDATE, [id, json, version]));
      return rows.length === 1;
    },
  };
}
