import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createApp } from '../../examples/server/app.js';
import { memoryStore } from '../../examples/server/store.js';

const store = memoryStore();
let afterLoad = async () => {};
let server;

beforeAll(async () => {
  const gated = { ...store, load: async (id) => store.load(id).finally(afterLoad) };
  server = serve({
    fetch: createApp(gated).fetch,
    hostname: '127.0.0.1',
    port: 0,
    overrideGlobalObjects: false,
  });
  await once(server, 'listening');
});
afterAll(() => void server.close());

async function request(path, body) {
  const init =
    body === undefined
      ? {}
      : { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) };
  const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, init);
  return { status: response.status, ...(await response.json()) };
}

const newGame = async () => `/games/${(await request('/games', { variant: 'international' })).id}`;

test('moves are validated, played and kept', async () => {
  const game = await newGame();
  expect(await request(`${game}/moves`, { move: '32-28', ply: 0, player: 'white' })).toMatchObject({
    status: 200,
    ply: 1,
    turn: 'black',
  });
  await request(`${game}/moves`, { move: { from: 19, to: 23 }, ply: 1, player: 'black' });
  expect(await request(`${game}/moves`, { move: '33-29', ply: 2, player: 'white' })).toMatchObject({
    status: 422,
    error: { code: 'capture-required', candidates: [{ to: 19 }] },
  });
  expect(await request(game)).toMatchObject({ ply: 2, legalMoves: ['28x19'] });
});

test('of two moves sent at once for one ply, exactly one wins', async () => {
  const game = await newGame();
  // Neither request may go on until both have loaded the same version.
  let release;
  const bothLoaded = new Promise((resolve) => (release = resolve));
  let loads = 0;
  afterLoad = () => (++loads === 2 ? release() : bothLoaded);
  const replies = await Promise.all(
    ['32-28', '33-29'].map((move) => request(`${game}/moves`, { move, ply: 0, player: 'white' })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await request(game)).toMatchObject({
    ply: 1,
    fen: replies.find(({ status }) => status === 200).fen,
  });
});

test.each([
  [{ move: '32-28', ply: 0, player: 'black' }, 422, 'not-your-turn'],
  [{ move: { from: '32junk', to: 28 }, ply: 0, player: 'white' }, 422, 'malformed'],
  [{ move: '32-28', ply: 3, player: 'white' }, 409, 'stale'],
  [{ move: '32-28', ply: 0 }, 400, 'invalid-argument'],
  ['{"move":', 400, 'invalid-argument'],
  [{ move: 'x'.repeat(20_000) }, 413, 'too-large'],
])('bad request %# is refused', async (body, status, code) => {
  const game = await newGame();
  expect(await request(`${game}/moves`, body)).toMatchObject({ status, error: { code } });
  expect((await request(game)).ply).toBe(0);
});

test('unknown games and variants', async () => {
  expect([
    (await request('/games/none')).status,
    (await request('/games', { variant: 7 })).error.code,
  ]).toEqual([404, 'unknown-variant']);
});
