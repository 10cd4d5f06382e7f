import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { QUERY_TIMEOUT } from './store.js';

/** What the store needs of a PostgreSQL server. */
export interface Database {
  query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  /** Unlike a query, it may take as long as it needs, as building an index does. */
  runScript(sql: string): Promise<void>;
  /** `onResumed` is called when a lost connection is back, and listening again. */
  listen(channel: string, onNews: (payload: string) => void, onResumed: () => void): Promise<void>;
  close(): Promise<void>;
}

const RECONNECT_MILLISECONDS = 500;
const PROBE_INTERVAL = 1000;

function report(error: Error): void {
  console.error(`Database connection lost: ${error.message}`);
}

/** A PostgreSQL server, which any number of processes may share. */
export function connect(url: string): Database {
  const settings = { connectionString: url, connectionTimeoutMillis: QUERY_TIMEOUT };
  // An idle connection may drop, as when the database restarts. The pool then opens another.
  const pool = new pg.Pool({
    ...settings,
    // The first frees a connection that has gone silent, and the second a query that waits for a lock.
    query_timeout: QUERY_TIMEOUT,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it
    onConnect: (client) => client.query(`SET statement_timeout = ${QUERY_TIMEOUT}`),
  }).on('error', report);
  const listeners = new Set<pg.Client>();

  /** `LISTEN` lasts as long as its connection, so it has one of its own. */
  async function listen(
    channel: string,
    onNews: (payload: string) => void,
    onResumed: () => void,
  ): Promise<void> {
    const client = new pg.Client({ ...settings, query_timeout: QUERY_TIMEOUT }).on('error', report);
    client.on('notification', ({ payload = '' }) => {
      onNews(payload);
    });
    const subscribe = (): Promise<unknown> =>
      client.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
    try {
      await client.connect();
      await subscribe();
    } catch (error) {
      await client.end();
      throw error;
    }
    listeners.add(client);
    void watch(client, subscribe);
    client.once('end', () => {
      listeners.delete(client);
      void persevere(() => listen(channel, onNews, onResumed).then(onResumed));
    });
  }

  /** Only a question tells a dead connection from a quiet one. One that goes unanswered ends it. */
  async function watch(client: pg.Client, ask: () => Promise<unknown>): Promise<void> {
    const isInUse = (): boolean => !pool.ending && listeners.has(client);
    try {
      while (isInUse()) await Promise.all([ask(), sleep(PROBE_INTERVAL)]);
    } catch (error) {
      if (isInUse()) report(error as Error);
      await client.end();
    }
  }

  async function persevere(attempt: () => Promise<void>): Promise<void> {
    await sleep(RECONNECT_MILLISECONDS);
    if (!pool.ending) await attempt().catch(() => void persevere(attempt));
  }

  return {
    query: (sql, values) => pool.query(sql, values),
    async runScript(sql) {
      const client = new pg.Client(settings).on('error', report);
      await client.connect();
      await client.query(sql).finally(() => client.end());
    },
    listen,
    async close() {
      await Promise.all([pool, ...listeners].map((connection) => connection.end()));
    },
  };
}
