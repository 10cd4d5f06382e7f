import type { Database } from './database.js';
import { DEADLINE, type GameStore, type StoredText, type Watcher } from './store.js';

const CHANNEL = 'games';
// An expression and not a column, so that an existing table serves a role that may not alter it.
const DEADLINE_OF_ROW = `(substring(json FROM '${DEADLINE.source}')::bigint)`;
const CREATE_INDEX = `CREATE INDEX games_deadline ON games (${DEADLINE_OF_ROW}) WHERE ${DEADLINE_OF_ROW} IS NOT NULL`;

// The lock keeps two servers that start together from both making the table. `IF NOT EXISTS` would
// ask for the right to create it even when it is there. The JSON is `text`, since `jsonb` refuses
// some characters that a tag may hold.
const SCHEMA = `DO $$ BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('games'));
  IF to_regclass('games') IS NULL THEN
    CREATE TABLE IF NOT EXISTS games (id text PRIMARY KEY, json text NOT NULL, version integer NOT NULL);
  END IF;
  IF to_regclass('games_deadline') IS NULL THEN
    BEGIN ${CREATE_INDEX}; EXCEPTION WHEN insufficient_privilege OR duplicate_table THEN NULL; END;
  END IF;
END $$`;
const LACKS_INDEX = "SELECT 1 WHERE to_regclass('games_deadline') IS NULL";
const LOAD = 'SELECT json, version FROM games WHERE id = $1';
const CREATE = 'INSERT INTO games VALUES ($1, $2, 1) ON CONFLICT DO NOTHING RETURNING id';
// In one statement, so that the news goes out if, and only when, the move is committed. The
// version wraps round, since the row of attendance is saved every second, for years.
const UPDATE = `UPDATE games SET json = $2, version = version % 2147483647 + 1 WHERE id = $1 AND version = $3
  RETURNING pg_notify('${CHANNEL}', id || ' ' || version)`;
const DUE = `SELECT id, ${DEADLINE_OF_ROW}::float8 AS deadline FROM games
  WHERE ${DEADLINE_OF_ROW} <= $1 ORDER BY ${DEADLINE_OF_ROW} LIMIT 1000`;

export async function postgresStore(database: Database): Promise<GameStore> {
  await database.runScript(SCHEMA);
  if ((await database.query(LACKS_INDEX)).rows.length > 0) {
    console.warn(
      `Finding fallen flags reads every game, until the table's owner runs: ${CREATE_INDEX}`,
    );
  }

  const watchers: Watcher[] = [];
  await database.listen(
    CHANNEL,
    (payload) => {
      const [id = '', version] = payload.split(' ');
      for (const watcher of watchers) watcher.onSaved(id, Number(version));
    },
    () => {
      for (const watcher of watchers) watcher.onResumed();
    },
  );

  return {
    async load(id) {
      const { rows } = await database.query(LOAD, [id]);
      return rows[0] as StoredText | undefined;
    },
    async save(id, json, version) {
      const { rows } = await (version === 0
        ? database.query(CREATE, [id, json])
        : database.query(UPDATE, [id, json, version]));
      return rows.length === 1;
    },
    async dueBy(time) {
      const { rows } = await database.query(DUE, [time]);
      return rows as { id: string; deadline: number }[];
    },
    watch: (watcher) => void watchers.push(watcher),
  };
}
