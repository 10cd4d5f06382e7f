import { once } from 'node:events';
import { type Server, validateHeaderName } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { serve } from '@hono/node-server';
import { createApp } from './app.js';
import { connect } from './database.js';
import { postgresStore } from './postgres.js';
import { refereeApart } from './referee.js';

/** How long a shutdown waits for the requests under way. */
const PATIENCE = 3000;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

async function orFail<Result>(what: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    fail(
      `Cannot ${what}: ${error instanceof Error && error.message ? error.message : String(error)}`,
    );
  }
}

function numberIn(variable: string, least: number): number | undefined {
  const text = process.env[variable];
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  fail(`${variable} must be a whole number of ${least} or more, not ${JSON.stringify(text)}`);
}

const { DATABASE_URL, DATA_DIR = '.data/games', CLIENT_HEADER } = process.env;
const hostname = process.env.BIND_ADDRESS || '127.0.0.1';
const port = numberIn('PORT', 0) ?? 3000;
if (CLIENT_HEADER) {
  await orFail('use CLIENT_HEADER', () => {
    validateHeaderName(CLIENT_HEADER);
  });
}
const limits = {
  maxRequests: numberIn('MAX_REQUESTS', 1),
  maxStreams: numberIn('MAX_STREAMS', 1),
  maxClientStreams: numberIn('MAX_CLIENT_STREAMS', 1),
  clientHeader: CLIENT_HEADER,
};

// One promise for every signal, so that a second one closes nothing twice.
const stop = new AbortController();
const stopped = once(stop.signal, 'abort');
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    stop.abort();
  });
}
void stopped.then(() => setTimeout(fail, 3 * PATIENCE, 'The database did not close in time'));

const database = DATABASE_URL ? connect(DATABASE_URL) : undefined;
// The folder's lock is a native add-on, which a site with a PostgreSQL server never loads.
const store = await orFail(`open ${database ? 'DATABASE_URL' : DATA_DIR}`, async () =>
  database ? postgresStore(database) : (await import('./files.js')).fileStore(DATA_DIR),
);
const { fetch } = createApp(store, {
  ...limits,
  heavyReferee: refereeApart(),
  stopping: stop.signal,
});
const server = await orFail(`listen on ${hostname}, port ${port}`, async () => {
  const starting = serve({ fetch, hostname, port }) as Server;
  await once(starting, 'listening');
  return starting;
});
const host = isIPv6(hostname) ? `[${hostname}]` : hostname;
console.log(`Listening on http://${host}:${(server.address() as AddressInfo).port}`);

await stopped;
setTimeout(() => {
  server.closeAllConnections();
}, PATIENCE);
await once(server.close(), 'close');
await database?.close();
process.exit(0);
