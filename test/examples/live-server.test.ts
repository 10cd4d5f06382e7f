import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { gameFromPdn, variantFromJSON } from 'draughtskit';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createApp } from '../../examples/server/app.js';
import { memoryStore } from '../../examples/server/store.js';
import { fixture } from '../support/helpers.js';
import { client, openEvents } from '../support/http.js';

afterEach(() => vi.useRealTimers());

async function start(store = memoryStore(), options = {}) {
  const stop = new AbortController();
  const { fetch } = createApp(store, {
    ...(vi.isFakeTimers() && { now: () => Date.now(), shortestOutage: Infinity }),
    ...options,
    stopping: stop.signal,
  });
  const server = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  await once(server, 'listening');
  onTestFinished(() => {
    stop.abort();
    server.close().closeAllConnections();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  const request = client(url);

  async function create(settings) {
    const game = await request('/games', { variant: 'international', private: true, ...settings });
    const path = `/games/${game.id}`;
    const as =
      (token) =>
      (action, body = {}) =>
        request(`${path}/${action}`, body, token);
    const [white, black] = [as(game.tokens?.white), as(game.tokens?.black)];
    const open = async () => {
      await white('moves', { move: '32-28', ply: 0 });
      return black('moves', { move: '18-23', ply: 1 });
    };
    const events = `${path}/events?token=${game.spectatorToken}`;
    return { ...game, path, events, as, white, black, open };
  }
  return { url, request, create, store, stop };
}

/** Stops the date, and leaves timers alone. */
function setTime(now) {
  vi.useFakeTimers({ toFake: ['Date'], now });
}

describe('a timed game', () => {
  test('has clocks, take-backs and PDN', async () => {
    setTime(1_000_000);
    const { create, url } = await start();
    const { white, black, open, path, spectatorToken } = await create({ timeControl: '60+2' });
    await open();
    setTime(1_010_000);
    expect(await white('moves', { move: '38-32', ply: 2 })).toMatchObject({
      moves: ['32-28', '18-23', '38-32'],
      times: { white: 52_000, black: 60_000, running: 'black' },
      now: 1_010_000,
      deadline: 1_070_000,
    });
    const pdn = await fetch(`${url}${path}/pdn?token=${spectatorToken}`);
    expect(await pdn.text()).toMatch(/TimeControl "60\+2"[^]*38-32 \{\[%clk 0:00:52\]\}/);

    expect(await white('take-back')).toMatchObject({ offer: { type: 'take-back', by: 'white' } });
    expect((await black('accept-draw')).error.code).toBe('no-offer');
    expect(await black('accept-take-back')).toMatchObject({ ply: 2, times: { white: 60_000 } });
  });

  test('has gifts of time, withdrawn offers, and no second life for a move taken back', async () => {
    setTime(1_000_000);
    const { white, black, open } = await (await start()).create({ timeControl: '60' });
    const { version } = await open();
    expect((await black('give-time')).times.white).toBe(75_000);
    expect((await black('give-time', { milliseconds: 500 })).times.white).toBe(75_500);
    await black('draw');
    expect(await black('withdraw')).toMatchObject({ offer: null, version, revision: 7 });

    const move = { move: '38-32', ply: 2, version };
    expect((await white('moves', move)).ply).toBe(3);
    await white('take-back');
    await black('accept-take-back');
    expect(await white('moves', move)).toMatchObject({ status: 409, error: { code: 'stale' } });
  });

  test('refuses a late move, and stores the loss', async () => {
    setTime(1_000_000);
    const { create, store } = await start();
    const { white, open, id } = await create({ timeControl: '60' });
    await open();
    setTime(1_060_000);
    expect(await white('moves', { move: '38-32', ply: 2 })).toMatchObject({
      status: 422,
      error: { code: 'game-over', detail: { reason: 'timeout' } },
    });
    expect(JSON.parse((await store.load(id)).json).game.ending.winner).toBe('black');
  });

  test('keeps a move that arrived in time, however slowly it is saved', async () => {
    setTime(1_000_000);
    const rows = memoryStore();
    let beforeSave;
    const save = async (...row) => (
      row[0] !== 'attendance' && (await beforeSave?.()),
      rows.save(...row)
    );
    const { create, request } = await start({ ...rows, save });
    const { white, open, path, tokens } = await create({ timeControl: '60' });
    await open();
    let seen;
    beforeSave = async () => {
      beforeSave = undefined;
      setTime(1_061_000);
      seen = request(path, undefined, tokens.black);
      await new Promise((resolve) => setTimeout(resolve, 100));
    };
    setTime(1_059_999);
    expect((await white('moves', { move: '38-32', ply: 2 })).status).toBe(200);
    expect(await seen).toMatchObject({ ply: 3, outcome: null });
  });
});

test('a house variant keeps its rules in another process, and its draws may be claimed', async () => {
  const variant = {
    id: 'brief',
    name: 'Brief',
    extends: 'english',
    layout: { white: [32], black: [1], kings: [1, 32] },
    draws: [{ rule: 'no-progress', plies: 1 }],
  };
  const first = await start();
  const { path, black } = await first.create({ variant, draws: 'claimed', private: false });
  expect((await black('claim-draw', { player: 'white' })).error.code).toBe('no-draw-to-claim');
  const { request, url } = await start(first.store);
  const moved = await request(`${path}/moves`, { move: '1-5', ply: 0, player: 'black' });
  expect(moved).toMatchObject({ variant: 'brief', canClaimDraw: true, outcome: null });
  const { outcome, live } = await request(`${path}/claim-draw`, { player: 'white' });
  const pdn = await (await fetch(`${url}${path}/pdn`)).text();
  const loaded = gameFromPdn(pdn, { variant: variantFromJSON(live.game.houseRules) });
  expect([outcome, loaded.outcome]).toEqual(Array(2).fill({ winner: null, reason: 'no-progress' }));
});

test.each([
  [{ timeControl: '5 min' }, 'invalid-argument', /^timeControl must be/],
  [{ clocksStart: 0 }, 'invalid-argument', /^clocksStart must be "both-moved" or "first-move"$/],
  [
    { clocksStart: 'now' },
    'invalid-argument',
    /^clocksStart must be "both-moved" or "first-move"$/,
  ],
  [{ tags: { White: 1 } }, 'invalid-argument', /^tags/],
  [{ variant: [] }, 'unknown-variant', /variant/],
  [{ variant: { id: 'x', name: 'X', extends: 'chess' } }, 'invalid-variant', /extends/],
])('a game with %j is refused', async (settings, code, message) => {
  const { status, error } = await (await start()).create(settings);
  expect([status, error]).toEqual([400, { code, message: expect.stringMatching(message) }]);
});

test.each([
  ['/games', { Private: true, timecontrol: '60' }, /"Private" or "timecontrol"\. .* timeControl/],
  ['/games/any/moves', { mvoe: '32-28' }, /no field "mvoe"\. This request takes .*, move\.$/],
  ['/games/any/resign', { move: '32-28' }, /no field "move"\. This request takes player, version/],
])('an unknown field is refused at %s: %j', async (path, body, message) => {
  expect(await (await start()).request(path, body)).toEqual({
    status: 400,
    error: { code: 'unknown-field', message: expect.stringMatching(message) },
  });
});

test('every known field takes effect', async () => {
  const { create } = await start();
  const options = {
    timeControl: '60',
    delay: 1,
    lag: 2,
    clocksStart: 'first-move',
    flagFall: 'draw',
    offers: ['draw'],
    pliesBetweenOffers: 3,
    drawOffersFrom: 80,
  };
  const game = { draws: 'claimed', tags: { Event: 'Cup' } };
  const { live } = await create({ ...options, ...game });
  expect(live).toMatchObject({ ...options, game });
});

test('a misspelt route is refused as data', async () => {
  const { white, path } = await (await start()).create();
  expect(await white('takeback')).toEqual({
    status: 404,
    error: { code: 'no-route', message: `There is no route for POST ${path}/takeback` },
  });
});

test('answers have the headers that HTTP asks for', async () => {
  setTime(Date.UTC(2026, 2, 9, 12));
  const { url } = await start();
  const ask = async (method, path, more) => {
    const response = await fetch(url + path, { method, ...more });
    const { status, headers } = response;
    return { status, ...Object.fromEntries(headers), text: await response.text() };
  };
  const made = await ask('POST', '/games', { body: '{"variant":"english","private":true}' });
  const { id, tokens } = JSON.parse(made.text);
  const uncached = { 'cache-control': 'no-store' };
  expect(made).toMatchObject({ status: 201, location: `/games/${id}`, ...uncached });
  const as = (token) => ({ headers: { Authorization: `Bearer ${token}` } });
  expect(await ask('GET', `/games/${id}/pdn`, as(tokens.white))).toMatchObject({
    ...uncached,
    'content-disposition': expect.stringMatching(/^attachment; filename=".+\.pdn"$/),
    text: expect.stringMatching(/\[Event "Casual game"\][^]*\[Date "2026.03.09"\]/),
  });
  expect(await ask('GET', `/games/${id}`, as('another'))).toMatchObject({
    status: 401,
    'www-authenticate': 'Bearer realm="games", error="invalid_token"',
    ...uncached,
  });
  expect([await ask('GET', `/games/${id}/moves`), await ask('PUT', `/games/${id}`)]).toMatchObject([
    { status: 405, allow: 'POST' },
    { status: 405, allow: 'GET, HEAD' },
  ]);
});

test('a private game is shown only for a token, and a spectator cannot act', async () => {
  const { create, url } = await start();
  const { path, as, spectatorToken, tokens } = await create();
  for (const part of ['', '/pdn', '/events']) {
    const { status, headers } = await fetch(url + path + part);
    expect([status, headers.get('WWW-Authenticate')]).toEqual([401, 'Bearer realm="games"']);
  }
  expect((await as(spectatorToken)('resign', { player: 'white' })).status).toBe(403);
  expect((await as()(`resign?token=${tokens.white}`)).status).toBe(401);
});

describe('events', () => {
  test('come from every process, catch up after a break, and end with the game', async () => {
    const first = await start();
    const { url } = await start(first.store);
    const { white, black, events } = await first.create();
    const stream = await openEvents(url + events);
    expect(await stream.next()).toMatchObject({ ply: 0, eventId: '1' });
    await white('moves', { move: '32-28', ply: 0 });
    expect(await stream.next()).toMatchObject({ ply: 1, eventId: '2' });
    stream.close();

    await black('moves', { move: '18-23', ply: 1 });
    await black('draw');
    const again = await openEvents(url + events, { 'Last-Event-ID': '2' });
    expect(await again.next()).toMatchObject({ moves: ['32-28', '18-23'], offer: { by: 'black' } });
    await white('accept-draw');
    expect([(await again.next()).outcome.reason, await again.next()]).toEqual([
      'agreement',
      undefined,
    ]);
    expect((await openEvents(url + events, { 'Last-Event-ID': '5' })).status).toBe(204);
  });

  test('tell of a flag, though the process that saved the last move has stopped', async () => {
    const first = await start();
    const { open, events } = await first.create({ timeControl: '1' });
    const { deadline } = await open();
    first.stop.abort();
    const stream = await openEvents((await start(first.store)).url + events);
    const atStart = await stream.next();
    const { outcome, now } = (await stream.next()) ?? atStart;
    expect([outcome, now >= deadline]).toEqual([{ winner: 'black', reason: 'timeout' }, true]);
  });
});

describe('limits', () => {
  test.each([
    [{ maxClientStreams: 1 }, 429],
    [{ maxStreams: 1 }, 503],
  ])('%j refuses a second stream until the first is closed', async (limits, status) => {
    const { create, url } = await start(undefined, limits);
    const address = url + (await create()).events;
    await fetch(address, { method: 'HEAD' });
    const stream = await openEvents(address);
    expect([stream.status, (await fetch(address)).status]).toEqual([200, status]);
    stream.close();
    await expect.poll(async () => (await openEvents(address)).status).toBe(200);
  });

  test.each([
    [undefined, [404, 429, 429]],
    ['X-Forwarded-For', [404, 404, 429]],
  ])('requests are counted by client, with the header %s', async (clientHeader, statuses) => {
    const app = createApp(memoryStore(), {
      maxRequests: 1,
      clientHeader,
      stopping: AbortSignal.abort(),
    });
    const answers = [];
    for (const chain of ['first', 'second', 'forged, first']) {
      answers.push(await app.request('/games/none', { headers: { 'X-Forwarded-For': chain } }));
    }
    expect(answers.map(({ status }) => status)).toEqual(statuses);
    expect(Number(answers[2].headers.get('Retry-After'))).toBeGreaterThan(0);
  });

  test.each([
    ['192.0.2.1:4000', '192.0.2.1:4001', 429],
    ['192.0.2.1', '::ffff:192.0.2.1', 429],
    ['192.0.2.1', '[::ffff:c000:201]:80', 429],
    ['[2001:db8:0:1::1]:4000', '2001:DB8:0:1:a:b:c:d', 429],
    ['fe80::1%eth0', 'fe80::2', 429],
    ['2001:db8:0:1::1', '2001:db8:0:2::1', 404],
    ['::ffff:192.0.2.1', '::ffff:192.0.2.2', 404],
  ])('after a request from %s, one from %s gets %i', async (first, second, status) => {
    const { url } = await start(undefined, { maxRequests: 1, clientHeader: 'X-Real-IP' });
    const from = (address) => fetch(`${url}/games/none`, { headers: { 'X-Real-IP': address } });
    expect([(await from(first)).status, (await from(second)).status]).toEqual([404, status]);
  });
});

// The example wrote these rows, and gave these answers, at the release af300df.
test.each(JSON.parse(fixture('server/af300df-rows.json')))(
  'an old row of a game that is $name goes on as it did',
  async ({ json, tokens, state: { legalMoves, drawOffer, ...state } }) => {
    const { store, request } = await start();
    await store.save(state.id, json, 0);
    const black = (part, body) => request(`/games/${state.id}${part}`, body, tokens?.black);
    const shown = await black('');
    expect(shown).toMatchObject(state);
    expect(shown.offer?.by ?? null).toBe(drawOffer);
    expect(new Set(shown.legalMoves)).toEqual(new Set(legalMoves));
    expect((await store.load(state.id)).json).toBe(json);
    const { error } = await black('/abort', { player: 'black' });
    expect(error.code).toBe(state.outcome ? 'game-over' : 'too-late');
    const { outcome } = await black('/draw', { player: 'black' });
    expect(outcome?.reason).toBe(state.outcome ? undefined : 'agreement');
  },
);
