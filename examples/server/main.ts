import { serve } from '@hono/node-server';
import { createApp } from './app.js';
import { memoryStore } from './store.js';

const options = {
  fetch: createApp(memoryStore()).fetch,
  hostname: '127.0.0.1',
  port: Number(process.env.PORT ?? 3000),
};
serve(options, ({ port }) => {
  console.log(`Listening on http://127.0.0.1:${port}`);
});
