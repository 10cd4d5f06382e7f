import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { Game, international } from 'draughtskit';
import { LiveGame } from 'draughtskit/live';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createApp } from '../../examples/server/app.js';
import { fileStore } from '../../examples/server/files.js';
import { refereeApart, refereeHere } from '../../examples/server/referee.js';
import { memoryStore } from '../../examples/server/store.js';
import { scratchFolder } from '../support/bundle.js';
import { fixture } from '../support/helpers.js';

const NEVER = new Promise(() => {});
const ID = '00000000-0000-4000-8000-000000000000';
const THIRD_MOVE = { move: '38-32', version: 2, player: 'white' };
const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);
let log;

beforeEach(() => {
  vi.useFakeTimers({ now: 1_000_000 });
  log = vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** One process. `hold(method, id)` may return a promise, for which that query then waits. */
function start(store, options) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const queries = ['load', 'save', 'dueBy'].map((method) => [
    method,
    async (...args) => (await server.hold?.(method, args[0]), store[method](...args)),
  ]);
  const server = {
    stop,
    async request(path, body) {
      const sent = body && { method: 'POST', body: JSON.stringify(body) };
      const response = await server.app.request(path, sent);
      const retryAfter = response.headers.get('Retry-After');
      return { status: response.status, retryAfter, ...(await response.json()) };
    },
    /** A game in which White's clock starts now. */
    async open(timeControl) {
      const { id } = await server.request('/games', { variant: 'international', timeControl });
      await server.request(`/games/${id}/moves`, { move: '32-28', version: 0, player: 'white' });
      await server.request(`/games/${id}/moves`, { move: '18-23', version: 1, player: 'black' });
      return { id, path: `/games/${id}` };
    },
  };
  const held = { ...store, ...Object.fromEntries(queries) };
  server.app = createApp(held, { ...options, stopping: stop.signal });
  return server;
}

/** Asks the store, so that no request makes a flag fall. */
const endingOf = async (store, id) => JSON.parse((await store.load(id)).json).game.ending;
const WHITE_FLAGGED = { winner: 'black', reason: 'timeout' };

describe('a query that is never answered', () => {
  test.each(['dueBy', 'load', 'save'])('is logged, and stops no flag: %s', async (silent) => {
    const store = memoryStore();
    const server = start(store);
    const { id } = await server.open('10');
    server.hold = (method) => method === silent && ((server.hold = undefined), NEVER);
    await pass(20_000);
    expect(log.mock.calls).toEqual([[expect.stringMatching(/database did not .* No answer/)]]);
    expect(await endingOf(store, id)).toEqual(WHITE_FLAGGED);
  });

  test('gets a 503, and the move keeps its time when it is sent again', async () => {
    const server = start(memoryStore());
    const { id, path } = await server.open('3');
    await pass(1000);
    server.hold = (method, row) => method === 'save' && row === id && NEVER;
    const first = server.request(`${path}/moves`, THIRD_MOVE);
    await pass(6500);
    expect(await first).toMatchObject({ status: 503, retryAfter: '1', error: { code: 'outage' } });
    server.hold = undefined;
    expect(await server.request(`${path}/moves`, THIRD_MOVE)).toMatchObject({
      outcome: null,
      times: { white: 2000, black: 3000, running: 'black' },
    });
  });
});

test('of several moves that got a 503, only the last keeps its time', async () => {
  const server = start(memoryStore());
  const { id, path } = await server.open('10');
  const send = (move, player = 'white') =>
    server.request(`${path}/moves`, { move, version: 2, player });
  server.hold = (_, row) => row === id && Promise.reject(new Error('Refused'));
  await send('38-32');
  await send('37-32');
  await pass(2000);
  await send('38-32');
  await send('12-18', 'black');
  await pass(1000);
  server.hold = undefined;
  expect((await send('38-32')).times.white).toBe(8000);
});

describe('a move that arrived in time', () => {
  test('is waited for by another process', async () => {
    const store = memoryStore();
    const [slow, other] = [start(store), start(store)];
    const { id, path } = await slow.open('3');
    await pass(2900);
    slow.hold = (_, row) => row === id && new Promise((resolve) => setTimeout(resolve, 1500));
    const moved = slow.request(`${path}/moves`, THIRD_MOVE);
    await pass(200);
    const seen = other.request(path);
    await pass(1400);
    slow.hold = undefined;
    await pass(1500);
    expect([await moved, await seen]).toMatchObject(Array(2).fill({ ply: 3, outcome: null }));
  });

  test('costs the opponent nothing while it is slowly saved', async () => {
    const server = start(memoryStore());
    const { id, path } = await server.open('3');
    server.hold = (method, row) =>
      method === 'save' && row === id && new Promise((resolve) => setTimeout(resolve, 4000));
    const moved = server.request(`${path}/moves`, THIRD_MOVE);
    await pass(1);
    server.hold = undefined;
    await pass(3999);
    expect(await moved).toMatchObject({ outcome: null, times: { black: 3000 } });
  });

  test('counts, though it lay in its socket while the process stalled', async () => {
    const server = start(memoryStore());
    const { path } = await server.open('1');
    const { fetch } = server.app;
    const http = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
    onTestFinished(() => http.close().closeAllConnections());
    await once(http, 'listening');
    const socket = connect(http.address().port, '127.0.0.1');
    await once(socket, 'connect');
    await pass(900);

    const body = JSON.stringify(THIRD_MOVE);
    socket.write(
      `POST ${path}/moves HTTP/1.1\r\nHost: a\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    );
    // Time passes with no turn of the event loop, and then its timers run before its sockets.
    vi.setSystemTime(Date.now() + 600);
    vi.advanceTimersByTime(60);
    expect((await server.request(path)).outcome).toBeNull();
    expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 200/);
    expect((await server.request(path)).times).toMatchObject({ white: 100, black: 1000 });
  });

  test('is not crowded out by the opponent', async () => {
    const server = start(memoryStore());
    const { path } = await server.open('60');
    const give = () => server.request(`${path}/give-time`, { player: 'black', milliseconds: 1 });
    const flood = () => Array.from({ length: 20 }, give);
    const answers = await Promise.all([
      ...flood(),
      server.request(`${path}/moves`, THIRD_MOVE),
      ...flood(),
    ]);
    expect(answers.map(({ status }) => status)).toEqual(Array(41).fill(200));
  });
});

describe('an outage', () => {
  async function expectItToCostNothing(server, store, { id, path }) {
    const views = [await server.request(path), await server.request(path)];
    expect(views).toMatchObject(Array(2).fill({ outcome: null, times: { white: 7000 } }));
    await pass(10_000);
    expect(await endingOf(store, id)).toEqual(WHITE_FLAGGED);
  }

  test('of the server is on no clock', async () => {
    const store = memoryStore();
    const first = start(store);
    const game = await first.open('10');
    await pass(3000);
    first.hold = () => NEVER;
    first.stop.abort();
    await pass(60_000);
    await expectItToCostNothing(start(store), store, game);
  });

  test('of the database is on no clock', async () => {
    const store = memoryStore();
    const server = start(store);
    const game = await server.open('10');
    await pass(3000);
    server.hold = () => Promise.reject(new Error('Refused'));
    await pass(20_000);
    expect(await server.request(game.path)).toMatchObject({ status: 503, retryAfter: '1' });
    server.hold = undefined;
    await expectItToCostNothing(server, store, game);
  });

  test.each(['idle', 'load', 'save'])(
    'of a laptop that sleeps is on no clock: %s',
    async (step) => {
      const store = memoryStore();
      const server = start(store);
      const game = await server.open('10');
      await pass(step === 'load' ? 3999 : 2999);
      const sleep = () => vi.setSystemTime(Date.now() + 8 * 3_600_000);
      server.hold = (method, row) => method === step && row === 'attendance' && sleep();
      await pass(1);
      server.hold = undefined;
      if (step === 'idle') sleep();
      await pass(1000);
      await expectItToCostNothing(server, store, game);
    },
  );

  test('is not what a slow database is, so flags still fall', async () => {
    const store = memoryStore();
    const server = start(store);
    const { id } = await server.open('10');
    server.hold = () => new Promise((resolve) => setTimeout(resolve, 1100));
    await pass(20_000);
    expect(await endingOf(store, id)).toEqual(WHITE_FLAGGED);
  });

  test('of one process in two stops no clock', async () => {
    const store = memoryStore();
    const [dying] = [start(store), start(store)];
    const { id } = await dying.open('10');
    dying.hold = () => NEVER;
    await pass(10_200);
    expect(await endingOf(store, id)).toEqual(WHITE_FLAGGED);
  });
});

describe('the cost of a game', () => {
  const { slowToRestore, stuck } = JSON.parse(fixture('conformance/heavy-games.json'));

  test.each([
    ['a house variant', slowToRestore.variant, true],
    ['a house variant with a light name', { id: 'english', extends: 'srand' }, true],
    ...['srand', 'frisian', 'canadian'].map((id) => [id, id, true]),
    ...['international', 'english', 'russian'].map((id) => [id, id, false]),
  ])('of %s is kept off the server’s thread, if it can be high', async (_, variant, isHeavy) => {
    const heavyReferee = vi.fn((job) => refereeHere(job));
    const { request, app } = start(memoryStore(), { heavyReferee });
    vi.spyOn(Game.prototype, 'legalMoves').mockReturnValue([]);
    const { id } = await request('/games', { variant });
    await request(`/games/${id}/resign`, { player: 'white' });
    await app.request(`/games/${id}/pdn`);
    const tasks = heavyReferee.mock.calls.map(([{ task }]) => task);
    expect(tasks).toEqual(isHeavy ? ['start', 'rule', 'pdn'] : []);
  });

  test.each([{ delay: 500, lag: 300 }, { flagFall: 'ignored' }])(
    'is not paid to show it, so another process tells of a move at once: %j',
    async (options) => {
      const store = memoryStore();
      const { request } = start(store, { heavyReferee: (job) => refereeHere(job) });
      const busy = start(store, { heavyReferee: () => NEVER });
      const settings = { variant: 'frisian', timeControl: '10', clocksStart: 'first-move' };
      const { id } = await request('/games', { ...settings, ...options });
      const events = (await busy.app.request(`/games/${id}/events`)).body.getReader();
      await events.read();
      const move = { move: '32-28', version: 0, player: 'white' };
      const moved = await request(`/games/${id}/moves`, move);
      await pass(2000);
      expect(String(Buffer.from((await events.read()).value))).toContain('"moves":["32-28"]');
      expect(await busy.request(`/games/${id}`)).toEqual({
        ...moved,
        now: moved.now + 2000,
        times: { ...moved.times, black: options.delay ? 8500 : 8000 },
      });
      await pass(10_000);
      expect((await request(`/games/${id}`)).outcome?.winner).toBe(options.delay && 'white');
    },
  );

  test('is not paid for a stranger', async () => {
    const store = memoryStore();
    const heavyReferee = vi.fn();
    await store.save(ID, JSON.stringify({ format: 1, game: stuck.saved, seats: {} }), 0);
    const { request } = start(store, { heavyReferee });
    const answers = [
      await request(`/games/${ID}`),
      await request(`/games/${ID}/resign`, {}),
      await request(`/games/${ID}/join`, { token: ID }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401]);
    expect(heavyReferee).not.toHaveBeenCalled();
  });

  async function shuffleOn(plies) {
    const game = new Game(international, { fen: 'W:WK50:BK4', draws: 'claimed' });
    const cycle = ['50-45', '4-10', '45-50', '10-4'];
    while (game.ply < plies) game.play(cycle[game.ply % 4]);
    const store = memoryStore();
    await store.save(ID, JSON.stringify(new LiveGame(game)), 0);
    const move = { move: cycle[plies % 4], ply: plies, player: game.turn };
    return (await start(store).request(`/games/${ID}/moves`, move)).outcome;
  }

  test('stops growing at 2,000 plies', async () => {
    const outcomes = [await shuffleOn(1998), await shuffleOn(1999)];
    expect(outcomes).toEqual([null, { winner: null, reason: 'too-long' }]);
  });

  test('stops growing once it takes two seconds to restore', async () => {
    vi.spyOn(process, 'cpuUsage').mockReturnValue({ user: 2_000_001, system: 0 });
    expect(await shuffleOn(2)).toEqual({ winner: null, reason: 'too-complex' });
  });
});

describe('the referee in another process', () => {
  function withChildren() {
    const children = [];
    const referee = refereeApart(() => {
      const child = Object.assign(new EventEmitter(), { connected: true, jobs: [] });
      child.send = ({ id }) => child.jobs.push(id);
      child.kill = () => (child.killed = true);
      return children[children.push(child) - 1];
    });
    return { children, ask: (id) => referee({ id }).catch(({ status }) => status) };
  }

  test('takes a game that has been slow after all others', async () => {
    const { children, ask } = withChildren();
    const answers = ['slow', 'slow', 'quick', 'quick'].map(ask);
    for (const time of [1000, 1, 1, 1000]) {
      await pass(time);
      children[0].emit('message', { result: time });
    }
    expect(await Promise.all(answers)).toEqual([1000, 1000, 1, 1]);
    expect(children[0].jobs).toEqual(['slow', 'quick', 'quick', 'slow']);
  });

  test('remembers which games are slow, though it has been idle since', async () => {
    const { children, ask } = withChildren();
    for (const ids of [['slow'], ['first', 'slow', 'quick']]) {
      const answers = ids.map(ask);
      for (const result of ids) {
        await pass(1000);
        children[0].emit('message', { result });
      }
      await Promise.all(answers);
    }
    expect(children[0].jobs).toEqual(['slow', 'first', 'quick', 'slow']);
  });

  test.each([
    ['dies', (child) => child.emit('exit')],
    ['never answers', () => pass(20_000)],
  ])('is replaced if it %s', async (_, befall) => {
    const { children, ask } = withChildren();
    const failed = ask('one');
    await befall(children[0]);
    expect([await failed, children[0].killed]).toEqual([503, true]);
    const next = ask('two');
    children[1].emit('message', { result: 'done' });
    expect(await next).toBe('done');
  });
});

describe('the folder of games', () => {
  const root = scratchFolder();

  test('flushes a move before it replaces the game, and the folder before it answers', async () => {
    vi.useRealTimers();
    const store = await fileStore(root);
    await store.save(ID, 'old', 0);
    const handle = await open(join(root, 'server.lock'));
    await handle.close();
    const { sync } = Object.getPrototypeOf(handle);
    const steps = [];
    vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockImplementation(async function () {
      const stats = await this.stat();
      await sync.call(this);
      const kept = readFileSync(join(root, 'games', `${ID}.game`), 'utf8');
      steps.push([stats.isDirectory() ? 'folder' : `${stats.size} bytes`, kept]);
    });
    await Promise.all([
      store.save(ID, 'newer', 1).then((isSaved) => steps.push(isSaved)),
      store.save(ID, 'rival', 1).then((isSaved) => steps.push(isSaved)),
      store.load(ID).then(({ json }) => steps.push(json)),
    ]);
    expect(steps).toEqual([['7 bytes', '1\nold'], ['folder', '2\nnewer'], true, false, 'newer']);
  });
});
