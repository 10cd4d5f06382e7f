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
    expect(client.unsent).toEqual([MOVE]);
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
    expect(client.unsent).toEqual([MOVE]);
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

  test.each([
    ['resign', '/resign'],
    ['accept', '/accept-take-back'],
    ['decline', '/decline-take-back'],
    ['offer-draw', '/draw'],
    ['give-time', '/give-time'],
  ])('%s is tied to the view that was seen, and a move is not', async (type, path) => {
    const client = await start({ offer: { type: 'take-back' } });
    keepBeating();
    const sent = client.send({ type });
    void client.send(MOVE);
    expect(posts()[0]).toMatchObject({ path, body: '{"revision":10}' });
    push(view(11, { offer: { type: 'draw' } }));
    await pass(60_000);
    expect([(await sent).code, client.unsent]).toEqual(['stale', [MOVE]]);
    expect(posts().filter((post) => post.path === path)).toHaveLength(1);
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
