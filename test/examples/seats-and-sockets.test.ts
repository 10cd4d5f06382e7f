import { createHash } from 'node:crypto';
import { on, once } from 'node:events';
import { get } from 'node:http';
import { serve } from '@hono/node-server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { createApp } from '../../examples/server/app.js';
import { memoryStore } from '../../examples/server/store.js';
import { client, openEvents } from '../support/http.js';

const GUEST = 'g'.repeat(32);

async function start(settings, options) {
  const [stop, store] = [new AbortController(), memoryStore()];
  const { fetch } = createApp(store, { ...options, stopping: stop.signal });
  const server = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  await once(server, 'listening');
  onTestFinished(() => {
    stop.abort();
    server.close().closeAllConnections();
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  const game = await client(origin)('/games', {
    variant: 'international',
    private: true,
    ...settings,
  });
  const url = `${origin}/games/${game.id}`;
  const as = (token) => (path, body) => client(url)(path ?? '', body, token);
  return { ...game, url, as, store, stop, server };
}

/** Gives the status of a refusal, or the socket with a `next()` for its messages. */
function connect(url, token) {
  const socket = new WebSocket(`${url}/socket`, token ? ['draughts', token] : []);
  const messages = on(socket, 'message');
  socket.next = async () => JSON.parse((await messages.next()).value[0]);
  return new Promise((resolve) => {
    socket.on('open', () => resolve(socket));
    socket.on('unexpected-response', (_, response) => resolve(response.resume().statusCode));
  });
}

test("a game with an earlier release's seats gives a spectators' token, and keeps its old one", async () => {
  const { id, as, store } = await start();
  const digest = (token) => createHash('sha256').update(token).digest('hex');
  const seats = { white: digest('w'), black: digest('b'), spectator: digest('s') };
  await store.save(id, JSON.stringify({ ...JSON.parse((await store.load(id)).json), seats }), 1);
  const { seat, spectatorToken } = await as('b')();
  expect(seat).toBe('black');
  for (const token of ['s', spectatorToken]) expect((await as(token)()).seat).toBe('spectator');
  expect((await as(seats.black)()).status).toBe(401);
});

test("the page's script is compressed, and is not sent again while it is the same", async () => {
  const script = new URL('/main.js', (await start()).url);
  const { headers } = await fetch(script);
  expect(headers.get('Content-Encoding')).toBe('gzip');
  const again = await fetch(script, { headers: { 'If-None-Match': headers.get('ETag') } });
  expect(again.status).toBe(304);
});

describe('an invitation', () => {
  test.each([
    ['white', 'black'],
    ['black', 'white'],
  ])('from %s seats one guest, under a token that its maker never sees', async (host, guest) => {
    const { id, as, tokens, invitation, spectatorToken, store } = await start({ invite: guest });
    expect(Object.keys(tokens)).toEqual([host]);
    expect(await as(tokens[host])()).toMatchObject({ invitation, spectatorToken, vacant: guest });
    expect((await as(invitation)('/abort', {})).status).toBe(403);
    for (const other of [tokens[host], spectatorToken]) {
      expect((await as(other)('/join', { token: GUEST })).error.code).toBe('not-invited');
    }
    expect((await as(invitation)('/join', { token: 'short' })).status).toBe(400);

    for (let tries = 0; tries < 2; tries++) {
      const answer = await as(invitation)('/join', { token: GUEST });
      expect(answer).toMatchObject({ status: 200, revision: 2, vacant: null });
    }
    expect((await as(invitation)('/join', { token: 'h'.repeat(32) })).error.code).toBe(
      'seat-taken',
    );
    expect(await as(tokens[host])()).not.toHaveProperty('invitation');
    const own = await as(GUEST)();
    expect(own.seat).toBe(guest);
    for (const token of [invitation, spectatorToken, own.spectatorToken]) {
      const { seat, ...rest } = await as(token)();
      expect([seat, rest.spectatorToken, rest.invitation]).toEqual([
        'spectator',
        undefined,
        undefined,
      ]);
    }
    const { json } = await store.load(id);
    for (const token of [tokens[host], GUEST, invitation, spectatorToken, own.spectatorToken]) {
      expect(json).not.toContain(token);
    }
  });

  test('never gives its maker both seats under one token', async () => {
    const { as, invitation, tokens } = await start({ invite: 'black' });
    const answer = await as(invitation)('/join', { token: tokens.white });
    expect(answer).toMatchObject({ status: 200, revision: 1, vacant: 'black' });
  });

  test('seats only one of two guests who come at once', async () => {
    const { as, invitation } = await start({ invite: 'black' });
    const guests = [GUEST, 'h'.repeat(32)];
    const answers = await Promise.all(guests.map((token) => as(invitation)('/join', { token })));
    const seats = await Promise.all(guests.map(async (token) => (await as(token)()).seat));
    expect(seats).toEqual(answers.map(({ status }) => (status === 200 ? 'black' : undefined)));
    expect(seats.filter(Boolean)).toHaveLength(1);
  });

  test.each([{ invite: true }, { invite: 'black', private: false }])(
    '%j is refused',
    async (body) => {
      expect(await start(body)).toMatchObject({ status: 400, error: { code: 'invalid-argument' } });
    },
  );
});

test('an action with a revision counts once, and the view tells of it', async () => {
  const { as, tokens, revision } = await start({ timeControl: '60' });
  const give = (body) => as(tokens.white)('/give-time', body);
  expect([(await give({ revision })).status, (await give({ revision })).error.code]).toEqual([
    200,
    'stale',
  ]);
  expect((await give({ revision: '2' })).status).toBe(400);
  await as(tokens.black)('/accept-draw', {});
  const { times, lastActions } = await as(tokens.black)();
  expect([times.black, lastActions]).toEqual([
    75_000,
    { white: { type: 'give-time', revision: 2 } },
  ]);
});

describe('a socket', () => {
  test('sends each view, answers pings, and ends with the game', async () => {
    const { url, as, tokens } = await start();
    const socket = await connect(url, tokens.black);
    expect([socket.protocol, (await socket.next()).revision]).toEqual(['draughts', 1]);
    socket.ping();
    await once(socket, 'pong');
    const closed = once(socket, 'close');
    await as(tokens.white)('/resign', {});
    expect((await socket.next()).outcome.winner).toBe('black');
    await closed;
  });

  test('and an event stream both have a heartbeat that a client can see', async () => {
    const { url } = await start({ private: false });
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const [socket, stream] = [await connect(url), await openEvents(`${url}/events`)];
    await Promise.all([socket.next(), stream.next()]);
    vi.advanceTimersByTime(2000);
    const beats = await Promise.all([socket.next(), stream.next('heartbeat')]);
    expect(beats).toEqual(Array(2).fill({ now: expect.any(Number) }));
  });

  test('needs a token, and shares the limit on streams', async () => {
    const { url, as, tokens } = await start({}, { maxClientStreams: 1 });
    expect([await connect(url), await connect(url, 'wrong')]).toEqual([401, 401]);
    expect((await as(tokens.white)('/socket')).error.code).toBe('no-upgrade');
    const socket = await connect(url, tokens.white);
    expect([await connect(url, tokens.black), (await as(tokens.black)('/events')).status]).toEqual([
      429, 429,
    ]);
    socket.send('x'.repeat(2000));
    await expect.poll(() => connect(url, tokens.black)).toBeInstanceOf(WebSocket);
  });

  test('whose client has gone quiet does not hold up a shutdown', async () => {
    const { url, stop, server } = await start({ private: false });
    const socket = await connect(url);
    onTestFinished(() => socket.terminate());
    socket.pause();
    stop.abort();
    await once(server.close(), 'close');
    expect(socket.readyState).toBe(WebSocket.OPEN);
  }, 15_000);

  test('is not taken for a request that only offers HTTP/2', async () => {
    const { url } = await start({ private: false });
    const headers = { Connection: 'Upgrade', Upgrade: 'h2c' };
    const [response] = await once(get(url, { headers }), 'response');
    expect(response.resume().statusCode).toBe(200);
  });
});
