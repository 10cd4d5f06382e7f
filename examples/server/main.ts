import { serve } from '@hono/node-server';
import { createApp } from './app.js';
import { connect, embed, postgresStore } from './postgres.js';

const { DATABASE_URL, DATA_DIR = '.data/games', PORT = 3000 } = process.env;
const database = DATABASE_URL ? connect(DATABASE_URL) : embed(DATA_DIR);
const store = await postgresStore(database).catch((error: unknown) => {
  console.error(`Cannot open ${DATABASE_URL ? 'DATABASE_URL' : DATA_DIR}: ${String(error)}`);
  process.exit(1);
});

const options = { fetch: createApp(store).fetch, hostname: '127.0.0.1', port: Number(PORT) };
const server = serve(options, ({ port }) => {
  console.log(`Listening on http://127.0.0.1:${port}`);
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => server.close(() => void database.close()));
}
