import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createApp } from '../../examples/server/app.js';
import { memoryStore } from '../../examples/server/store.js';
import { client } from '../support/http.js';

const store = memoryStore();
const stop = new AbortController();
let afterLoad = async () => {};
let servers, request, requestElsewhere;

beforeAll(async () => {
  const gated = {
    ...store,
    load: async (id) => store.load(id).finally(() => id !== 'attendance' && afterLoad()),
  };
  servers = [0, 1].map(() => {
    const { fetch } = createApp(gated, { stopping: stop.signal });
    return serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  });
  await Promise.all(servers.map((server) => once(server, 'listening')));
  [request, requestElsewhere] = servers.map((server) =>
    client(`http://127.0.0.1:${server.address().port}`),
  );
});
afterAll(() => {
  stop.abort();
  for (const server of servers) server.close();
});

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

test('of two moves sent at once to two processes, exactly one wins', async () => {
  const game = await newGame();
  // Neither request may go on until both have loaded the same version.
  let release;
  const bothLoaded = new Promise((resolve) => (release = resolve));
  let loads = 0;
  afterLoad = () => (++loads === 2 ? release() : bothLoaded);
  const replies = await Promise.all(
    [request, requestElsewhere].map((send, index) =>
      send(`${game}/moves`, { move: ['32-28', '33-29'][index], ply: 0, player: 'white' }),
    ),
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

describe('a private game', () => {
  async function privateGame() {
    const { id, tokens } = await request('/games', { variant: 'international', private: true });
    const as =
      (color) =>
      (action, body = {}) =>
        request(`/games/${id}/${action}`, body, tokens[color] ?? color);
    return { path: `/games/${id}`, tokens, as, white: as('white'), black: as('black') };
  }

  test('goes by the token alone', async () => {
    const { path, tokens, as, white, black } = await privateGame();
    const move = { move: '32-28', ply: 0, player: 'white' };
    const stranger = (await privateGame()).tokens.white;
    const replies = [
      await as(undefined)('moves', move),
      await as(stranger)('moves', move),
      await black('moves', move),
      await request(path),
      await as(stranger)('resign'),
    ];
    expect(replies.map(({ status, error }) => `${status} ${error.code}`)).toEqual([
      '401 no-token',
      '401 wrong-token',
      '422 not-your-turn',
      '401 no-token',
      '401 wrong-token',
    ]);
    expect((await white('moves', move)).ply).toBe(1);
    const seen = await request(path, undefined, tokens.black);
    expect([seen.seat, 'tokens' in seen, 'seats' in seen]).toEqual(['black', false, false]);
  });

  test('may be resigned out of turn, and only once', async () => {
    const { white, black } = await privateGame();
    expect((await black('resign')).outcome).toEqual({ winner: 'white', reason: 'resignation' });
    for (const action of ['resign', 'draw', 'abort']) {
      expect(await white(action)).toMatchObject({ status: 409, error: { code: 'game-over' } });
    }
  });

  test('is drawn only when both agree', async () => {
    const { white, black } = await privateGame();
    await white('draw');
    expect(await white('draw')).toMatchObject({ outcome: null, offer: { by: 'white' } });
    expect((await white('decline-draw')).error.code).toBe('no-offer');
    expect((await white('moves', { move: '32-28', ply: 0 })).offer.by).toBe('white');
    expect((await black('moves', { move: '19-23', ply: 1 })).offer).toBeNull();
    await black('draw');
    expect((await white('decline-draw')).offer).toBeNull();
    await white('draw');
    expect((await black('draw')).outcome).toEqual({ winner: null, reason: 'agreement' });
  });

  test('may be aborted until both have moved', async () => {
    const [early, late] = [await privateGame(), await privateGame()];
    for (const { white } of [early, late]) await white('moves', { move: '32-28', ply: 0 });
    await late.black('moves', { move: '19-23', ply: 1 });
    expect((await early.black('abort')).outcome).toEqual({ winner: null, reason: 'aborted' });
    expect((await late.white('abort')).error.code).toBe('too-late');
  });
});
