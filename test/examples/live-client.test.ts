import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { LiveClient } from '../../examples/server/page/live-client.js';

// Time is simulated, and each test answers the client's requests by hand.

let requests, sockets;

beforeEach(() => {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
  });
  [requests, sockets] = [[], []];
  vi.stubGlobal('fetch', (url, { body, signal }) => {
    return new Promise((resolve, reject) => {
      signal.addEventListener('abort', reject);
      const answer = (json, status, headers) => {
        resolve({ ok: !status, status, headers: new Map(headers), json: async () => json });
        return pass(0);
      };
      const fail = () => (reject(new TypeError()), pass(0));
      const at = performance.now();
      requests.push({ path: url.slice('http://site/game'.length), body, at, answer, fail });
    });
  });
  vi.stubGlobal(
    'WebSocket',
    class {
      constructor(url, protocols) {
        sockets.push(Object.assign(this, { url, protocols }));
      }
      close() {
        this.isClosed = true;
      }
    },
  );
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);
const posts = () => requests.filter(({ body }) => body);
const refusal = (code) => ({ error: { code, message: code } });
const did = (type, revision) => ({ lastActions: { white: { type, revision } } });
const MOVE = { type: 'move', move: '32-28' };

function view(revision, fields) {
  const now = 1_000_000 + performance.now();
  const quiet = { deadline: null, outcome: null, offer: null, lastActions: {} };
  return { revision, version: 4, now, ...quiet, ...fields };
}

function push(message) {
  sockets.at(-1).onmessage({ data: JSON.stringify(message) });
}

function keepBeating() {
  const beat = () => push({ now: view().now });
  beat();
  setInterval(beat, 2000);
}

function begin() {
  const client = new LiveClient('http://site/game', 'secret', () => {});
  onTestFinished(() => client.close());
  client.follow();
  return client;
}

async function start(fields) {
  const client = begin();
  await requests.pop().answer(view(10, { seat: 'white', ...fields }));
  return client;
}

describe('sending', () => {
  test('a move that hangs stays unsent, and goes again with the same version', async () => {
    const client = await start();
    keepBeating();
    const sent = client.send(MOVE);
    await pass(30_000);
    expect(posts().map(({ at }) => at)).toEqual([0, 2500, 7500, 15_000, 25_000]);
    expect(new Set(posts().map(({ path, body }) => path + body))).toEqual(
      new Set(['/moves{"move":"32-28","version":4}']),
    );
    expect(client.unsent).toMatchObject([MOVE]);
    await posts()
      .at(-1)
      .answer(view(11, { version: 5 }));
    expect([await sent, client.unsent, client.view.version]).toEqual([undefined, [], 5]);
  });

  test('failures are tried again, ever more slowly up to a limit', async () => {
    const client = await start();
    keepBeating();
    void client.send(MOVE);
    for (const longest of [250, 500, 1000, 2000, 4000, 4000]) {
      const { length } = posts();
      await posts().at(-1).fail();
      await pass(longest / 2 - 1);
      expect(posts()).toHaveLength(length);
      await pass(longest / 2 + 1);
      expect(posts()).toHaveLength(length + 1);
    }
  });

  test.each([
    [429, refusal('too-many-requests')],
    [500, refusal('internal')],
    [503, refusal('unavailable')],
    [404, undefined],
  ])('the status %i with %j is tried again, after its Retry-After', async (status, json) => {
    const client = await start();
    keepBeating();
    void client.send(MOVE);
    await posts()[0].answer(json, status, [['Retry-After', '7']]);
    await pass(7000);
    expect(posts().map(({ at }) => at)).toEqual([0, 7000]);
  });

  test.each([
    ['counted', view(12, { version: 6, ...did('move', 11) }), undefined],
    ['met a take-back', view(11, { version: 5, ...did('move', 8) }), 'stale'],
    ['came after the end', view(11, { outcome: {} }), 'game-over'],
  ])('a repeat that is stale, where the first try %s', async (_, after, code) => {
    const client = await start();
    keepBeating();
    const sent = client.send(MOVE);
    await pass(2500);
    await posts()[1].answer(refusal('stale'), 409);
    expect(client.unsent).toMatchObject([MOVE]);
    await requests.at(-1).answer(after);
    expect([(await sent)?.code, client.unsent]).toEqual([code, []]);
  });

  test('a refusal is final', async () => {
    const client = await start();
    keepBeating();
    const sent = client.send(MOVE);
    await posts()[0].answer(refusal('illegal-move'), 422);
    await requests.at(-1).answer(view(10));
    await pass(60_000);
    expect([(await sent).code, posts().length]).toEqual(['illegal-move', 1]);
  });

  const [DRAW, TAKE_BACK] = [{ offer: { type: 'draw' } }, { offer: { type: 'take-back' } }];
  const MOVED = { version: 5 };

  test.each([
    ['move', {}, DRAW, ['/moves{"version":4}']],
    ['resign', {}, DRAW, ['/resign{"version":4}']],
    ['resign', {}, MOVED, ['/resign{"version":4}', '/resign{"version":5}']],
    [
      'accept',
      DRAW,
      { ...DRAW, ...MOVED },
      ['/accept-draw{"version":4}', '/accept-draw{"version":5}'],
    ],
    ['offer-draw', {}, MOVED, ['/draw{"revision":10}', '/draw{"revision":11}']],
    ['give-time', {}, MOVED, ['/give-time{"revision":10}', '/give-time{"revision":11}']],
    ['offer-take-back', {}, MOVED, ['/take-back{"revision":10}', '/take-back{"revision":11}']],
  ])('%s, made at %j, still counts when %j crosses it', async (type, before, after, tries) => {
    const client = await start(before);
    const sent = client.send({ type });
    push(view(11, after));
    expect(posts().map(({ path, body }) => path + body)).toEqual(tries);
    if (tries.length > 1) await posts()[0].answer(refusal('stale'), 409);
    await posts()
      .at(-1)
      .answer(view(12, did(type, 12)));
    expect([await sent, client.unsent]).toEqual([undefined, []]);
  });

  test.each([
    ['move', {}, MOVED],
    ['accept', TAKE_BACK, { ...TAKE_BACK, ...MOVED }],
    ['offer-take-back', {}, TAKE_BACK],
    ['resign', {}, { ...MOVED, ...did('move', 11) }],
  ])('%s, made at %j, has lost its meaning after %j', async (type, before, after) => {
    const client = await start(before);
    keepBeating();
    const sent = client.send({ type });
    push(view(11, after));
    await pass(60_000);
    expect([(await sent).code, posts().length]).toEqual(['stale', 1]);
  });

  test('a resignation that is refused as stale goes again, with no socket', async () => {
    const client = await start();
    void client.send({ type: 'resign' });
    await posts()[0].answer(refusal('stale'), 409);
    await requests.at(-1).answer(view(11, MOVED));
    expect(posts().map(({ body }) => body)).toEqual(['{"version":4}', '{"version":5}']);
  });

  test('actions go in order, and each counts once', async () => {
    const client = await start();
    const sent = [client.send({ type: 'give-time' }), client.send({ type: 'give-time' })];
    void client.send(MOVE);
    push(view(11, did('give-time', 11)));
    expect(client.unsent).toMatchObject([{ type: 'give-time' }, MOVE]);
    expect(posts().at(-1).body).toBe('{"revision":11}');
    push(view(12, did('give-time', 12)));
    expect(await Promise.all(sent)).toEqual([undefined, undefined]);
    expect(posts().at(-1).path).toBe('/moves');
  });

  test.each([
    ['is sent', view(11), ['/moves'], 'closed'],
    ['had counted', view(12, { version: 6, ...did('move', 11) }), [], undefined],
    ['has met a take-back', view(11, MOVED), [], 'stale'],
  ])('a move that an earlier client left unsent %s', async (_, first, paths, code) => {
    const earlier = await start();
    void earlier.send(MOVE);
    const [kept] = JSON.parse(JSON.stringify(earlier.unsent));
    earlier.close();
    requests.length = 0;
    const client = begin();
    const sent = client.send(kept);
    await requests.pop().answer({ ...first, seat: 'white' });
    client.close();
    expect([posts().map(({ path }) => path), (await sent)?.code]).toEqual([paths, code]);
  });

  test('in an open game an action names its player', async () => {
    const client = await start({ seat: undefined });
    const sent = client.send({ ...MOVE, player: 'white' });
    expect(JSON.parse(posts()[0].body)).toEqual({ move: '32-28', player: 'white', version: 4 });
    push(view(11, { ...MOVED, ...did('move', 11) }));
    expect(await sent).toBeUndefined();
  });

  test('a pushed view stands in for a lost answer', async () => {
    const client = await start();
    keepBeating();
    const sent = client.send({ type: 'give-time' });
    push(view(11, did('give-time', 11)));
    await pass(60_000);
    expect([await sent, posts().length]).toEqual([undefined, 1]);
  });

  test('a move goes again as soon as the server is heard', async () => {
    const client = await start();
    void client.send(MOVE);
    await pass(16_000);
    const { length } = posts();
    push(view(10));
    await pass(0);
    expect(posts()).toHaveLength(length + 1);
  });
});

describe('following', () => {
  test('needs no request while the socket is heard, and never goes back', async () => {
    const client = await start();
    expect(sockets).toMatchObject([
      { url: 'ws://site/game/socket', protocols: ['draughts', 'secret'] },
    ]);
    keepBeating();
    push(view(12));
    push(view(11, { now: 5 }));
    await pass(60_000);
    expect([client.view, client.now()]).toMatchObject([{ revision: 12, seat: 'white' }, 1_060_000]);
    expect([requests.length, sockets.length, client.isConnected]).toEqual([0, 1, true]);
  });

  test('notices silence within six seconds, and catches up on a new socket', async () => {
    const client = await start();
    push(view(10));
    await pass(4000);
    expect(client.isConnected).toBe(true);
    await pass(2000);
    expect([client.isConnected, sockets.length, sockets[0].isClosed]).toEqual([false, 2, true]);
    push(view(15));
    expect([client.isConnected, client.view.revision]).toEqual([true, 15]);
  });

  test('asks each second where no socket opens', async () => {
    const client = await start();
    for (let revision = 11; revision < 30; revision++) {
      await pass(1000);
      await requests.pop().answer(view(revision));
      expect([client.isConnected, client.view.revision]).toEqual([true, revision]);
    }
  });

  test('asks when a clock is at zero, and stops with the result', async () => {
    const client = await start({ deadline: 1_008_500 });
    keepBeating();
    await pass(8000);
    expect(requests).toEqual([]);
    await pass(1000);
    expect(client.view.outcome).toBeNull();
    await requests.pop().answer(view(11, { outcome: { reason: 'timeout' } }));
    await pass(60_000);
    expect([client.view.outcome.reason, requests, sockets[0].isClosed]).toEqual([
      'timeout',
      [],
      true,
    ]);
  });

  test('asks when it is woken', async () => {
    const client = await start();
    keepBeating();
    client.wake();
    await requests.pop().answer(view(11));
    expect(client.view.revision).toBe(11);
  });

  test('is not thought lost for being woken during its first load', async () => {
    const client = begin();
    client.wake();
    await pass(0);
    expect([client.isConnected, requests.length]).toEqual([true, 2]);
  });

  test('tries a first load again, unless it is refused', async () => {
    const client = begin();
    await requests.pop().fail();
    expect(client.isConnected).toBe(false);
    await pass(250);
    await requests.pop().answer(refusal('wrong-token'), 401);
    await pass(60_000);
    expect([client.refusal.code, requests, sockets]).toEqual(['wrong-token', [], []]);
  });

  test('leaves no timer when it is closed', async () => {
    const client = await start();
    const sent = client.send(MOVE);
    await pass(8000);
    client.close();
    await pass(0);
    expect([(await sent).code, vi.getTimerCount()]).toEqual(['closed', 0]);
  });
});
