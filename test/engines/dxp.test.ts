import { defineVariant, english, frisian, Game, international, parseFen } from 'draughtskit';
import { connectDxp, listenDxp } from 'draughtskit/engines';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../src/cli/match/random.js';
import { againstRawPeer, DXP_TRANSCRIPTS, kept, rawClient, toRawPeer } from '../support/engines.js';
import { played } from '../support/helpers.js';

async function pair(options = {}) {
  const listener = kept(await listenDxp({ port: 0, name: 'Listener', ...options }));
  return [
    kept(await connectDxp({ port: listener.port, ...options })),
    kept(await listener.accept()),
  ];
}

const moveIn = (text) => {
  const [from, to, , ...captures] = text.slice(5).match(/../g).map(Number);
  return { from, to, captures };
};
/** Without the seconds, and with the victims in order. */
const canonical = (text) =>
  text[0] === 'M'
    ? JSON.stringify({ ...moveIn(text), captures: moveIn(text).captures.sort() })
    : text;

describe.each(DXP_TRANSCRIPTS)('the recorded games of $engine', ({ lines }) => {
  /** Has the library say one side's lines, and expects just those on the wire. */
  async function replay(side, connection, peer) {
    const games = [];
    let remote;
    let pending;
    for (const { from, text } of lines) {
      if (from !== side) {
        peer.send(text);
        if (text[0] === 'A') games.push((remote = await pending));
        if (text[0] === 'K') expect(await pending).toBe(true);
        if ('MEB'.includes(text[0])) await remote.next();
        continue;
      }
      if (text[0] === 'R') {
        const start = text[42] === 'B' ? parseFen(international, 'W:W32:B17,18,27,28') : undefined;
        pending = connection.requestGame({
          start,
          color: text[35] === 'Z' ? 'white' : 'black',
          minutes: 1,
          isLast: !!start,
        });
      }
      if (text[0] === 'A') {
        games.push((remote = (await connection.nextRequest()).accept({ onTakeBack: () => true })));
      }
      if (text[0] === 'M') remote.play(moveIn(text));
      if (text[0] === 'C') connection.chat(text.slice(1));
      if (text[0] === 'B') pending = remote.takeBack(text[4] === 'W' ? 2 : 3);
      expect(canonical(await peer.hear())).toBe(canonical(text));
    }
    expect(games.map(({ game }) => game.outcome.reason)).toEqual(['no-pieces', 'no-pieces']);
  }

  test('replay with us as the initiator', async () => replay('client', ...(await toRawPeer())));

  test('replay with us as the follower', async () => {
    const chats = [];
    const name = lines[1].text.slice(1, 33).trim();
    const listener = kept(await listenDxp({ port: 0, name, onChat: (text) => chats.push(text) }));
    const peer = rawClient(listener.port);
    const connection = kept(await listener.accept());
    await replay('engine', connection, peer);
    expect([listener.host, chats, await connection.nextRequest()]).toEqual([
      '127.0.0.1',
      ['Taking back one move'],
      undefined,
    ]);
  });
});

describe('between two of our own', () => {
  test.each([
    [undefined, 'no-'],
    ['B:WK46:BK4,K5', 'endgame-limit|no-pieces'],
  ])('a game from %s is played to its end, by either end', async (fen, reason) => {
    const random = seededRandom(4);
    const player = (game) => game.legalMoves()[Math.floor(random() * game.legalMoves().length)];
    const ends = await pair();
    for (const [initiator, follower] of [ends, ends.toReversed()]) {
      const [ours, theirs] = await Promise.all([
        initiator
          .requestGame({ start: new Game(international, { fen }) })
          .then((remote) => remote.playOut(player)),
        follower.nextRequest().then((request) => request.accept().playOut(player)),
      ]);
      expect([ours.toJSON(), ours.outcome.reason]).toEqual([
        theirs.toJSON(),
        expect.stringMatching(reason),
      ]);
    }
  });

  test('take-backs count from a game that Black began, and resigning out of turn waits for the turn', async () => {
    const [initiator, follower] = await pair();
    const requested = initiator.requestGame({
      start: played(international, undefined, '32-28'),
      color: 'black',
    });
    const theirs = (await follower.nextRequest()).accept({ onTakeBack: (_, ply) => ply > 0 });
    const ours = await requested;
    ours.play('18-23');
    await theirs.next();
    theirs.play('37-32');
    await ours.next();
    expect([await ours.takeBack(1), await ours.takeBack(2), await theirs.next()]).toEqual([
      false,
      true,
      { type: 'take-back' },
    ]);
    expect([ours.game.toFen(), ours.game.ply]).toEqual([theirs.game.toFen(), 2]);
    ours.end({ winner: 'white', reason: 'resignation' });
    theirs.play('33-29');
    expect([await theirs.next(), (await ours.next()).type]).toEqual([
      { type: 'end', claim: 'loss' },
      'end',
    ]);
    expect(theirs.game.outcome).toEqual(ours.game.outcome);
  });

  test('a request can be declined', async () => {
    const [initiator, follower] = await pair();
    void follower.nextRequest().then((request) => request.decline());
    await expect(initiator.requestGame()).rejects.toMatchObject({
      code: 'engine-refused',
      message: '"Listener" has refused: it will not play this game',
    });
  });
});

describe('the other side', () => {
  test.each([
    [
      'plays an illegal move',
      (peer) => peer.send('M0000322100'),
      'engine-protocol',
      /played 32-21, which is not legal/,
    ],
    [
      'names the wrong victims',
      (peer) => peer.send('M000032280117'),
      'engine-protocol',
      /not legal/,
    ],
    [
      'sends nonsense',
      (peer) => peer.send('GET /'),
      'engine-protocol',
      /"GET \/", which is not DXP/,
    ],
    [
      'sends an endless message',
      (peer) => peer.socket.write('C'.repeat(9000)),
      'engine-protocol',
      /over 4096/,
    ],
    ['drops the connection', (peer) => peer.socket.resetAndDestroy(), 'engine-failed', /dropped/],
  ])('%s', async (_, misbehave, code, message) => {
    const { peer, remote } = await againstRawPeer({ color: 'black' });
    misbehave(peer);
    await expect(remote.next()).rejects.toMatchObject({
      name: 'DraughtsError',
      code,
      message: expect.stringMatching(message),
    });
    expect(() => remote.play('19-23')).toThrow(message);
    expect(remote.game.ply).toBe(0);
  });

  test('moves twice', async () => {
    const { peer, remote } = await againstRawPeer({ color: 'black' });
    peer.send('M0000322800', 'M0000192300');
    expect((await remote.next()).type).toBe('move');
    await expect(remote.next()).rejects.toThrow('moved out of turn');
  });

  test('claims a win that it does not have', async () => {
    const { peer, remote } = await againstRawPeer();
    peer.send('E30');
    expect([await remote.next(), remote.game.outcome.reason, await peer.hear()]).toEqual([
      { type: 'end', claim: 'win' },
      'aborted',
      'E00',
    ]);
  });

  test('is silent', async () => {
    const timedOut = { code: 'engine-timeout' };
    await expect((await toRawPeer({ timeout: 200 }))[0].requestGame()).rejects.toMatchObject(
      timedOut,
    );
    const { remote } = await againstRawPeer({}, { timeout: 200 });
    remote.end({ winner: 'black', reason: 'resignation' });
    await expect(remote.next()).rejects.toMatchObject(timedOut);
    await expect(kept(await listenDxp({ port: 0 })).accept({ timeout: 20 })).rejects.toMatchObject(
      timedOut,
    );
  });

  test('lets its clock run out', async () => {
    const [connection, peer] = await toRawPeer({ timeout: 200 });
    const request = (minutes, version = '01') => `R${version}${'Raw'.padEnd(32)}Z${minutes}000A`;
    peer.send(request('001', '02'), request('0.1'), request('001'));
    expect([(await peer.hear()).at(-1), (await peer.hear()).at(-1)]).toEqual(['1', '2']);
    const offer = await connection.nextRequest();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    onTestFinished(() => vi.useRealTimers());
    const failure = offer
      .accept()
      .next()
      .catch((error) => error);
    await vi.advanceTimersToNextTimerAsync();
    // A tenth of a minute, and the 200 ms that any answer may take.
    expect([performance.now(), await failure]).toMatchObject([
      6200,
      { code: 'engine-timeout', message: expect.stringContaining('6.2 s') },
    ]);
  });

  test('is not there', async () => {
    const listener = await listenDxp({ port: 0 });
    await expect(listenDxp({ port: listener.port })).rejects.toThrow('the port is in use');
    listener.close();
    await expect(connectDxp({ port: listener.port })).rejects.toMatchObject({
      code: 'engine-failed',
      message: expect.stringContaining('nothing listens there'),
    });
  });
});

describe('the minutes of a request', () => {
  const request = (minutes) => `R01${'Raw'.padEnd(32)}Z${minutes}000A`;

  test.each([
    ['.25', 0.25],
    ['0.2', 0.2],
    ['10.', 10],
    ['.5 ', 0.5],
    ['  5', 5],
    ['5  ', 5],
    ['+05', 5],
    ['1e1', 10],
    ['000', 0],
  ])('may be %j', async (field, minutes) => {
    const [connection, peer] = await toRawPeer();
    peer.send(request(field));
    expect((await connection.nextRequest()).minutes).toBe(minutes);
  });

  test.each(['   ', '...', '1 2', '-01', 'nan'])('may not be %j', async (field) => {
    const [connection, peer] = await toRawPeer();
    peer.send(request(field));
    await expect(connection.nextRequest()).rejects.toMatchObject({ code: 'engine-protocol' });
  });
});

describe('a move holds at most 20 captures', () => {
  async function gameFrom(fen, color) {
    const start = parseFen(frisian, fen);
    const [move] = start.legalMoves();
    const fields = [
      move.from,
      move.to,
      move.captures.length,
      ...move.captures.toSorted((a, b) => a - b),
    ];
    const message = `M0000${fields.map((field) => String(field).padStart(2, '0')).join('')}`;
    return { move, message, ...(await againstRawPeer({ start, color }, { variant: frisian })) };
  }
  const TWENTY = 'W:WK1:B2,4,6,8,9,15,16,18,19,20,21,24,27,29,30,31,36,38,39,40,41,43';
  const TWENTY_ONE = 'W:WK1:B4,11-14,19,21-25,28,30,32,33,34,36,37,39,42,43,K46,K48,K50';

  test('so 20 go either way', async () => {
    const ours = await gameFrom(TWENTY, 'white');
    ours.remote.play(ours.move);
    expect(canonical(await ours.peer.hear())).toBe(canonical(ours.message));
    const theirs = await gameFrom(TWENTY, 'black');
    theirs.peer.send(theirs.message);
    expect((await theirs.remote.next()).move.captures).toHaveLength(20);
  });

  test('so 21 are neither played nor sent', async () => {
    const { move, peer, remote } = await gameFrom(TWENTY_ONE, 'white');
    expect(() => remote.play(move)).toThrow('takes 21 pieces, and DXP cannot send over 20');
    remote.end({ winner: null, reason: 'aborted' });
    expect([remote.game.ply, await peer.hear()]).toEqual([0, 'E00']);
  });

  test('so 21 are not received', async () => {
    const { message, peer, remote } = await gameFrom(TWENTY_ONE, 'black');
    peer.send(message);
    await expect(remote.next()).rejects.toMatchObject({ code: 'engine-protocol' });
    expect(remote.game.ply).toBe(0);
  });
});

test.each(['32x21x12x23x32', '32x23x12x21x32'])('our game keeps the route %s', async (route) => {
  const start = parseFen(international, 'W:W32,45:B17,18,27,28,1');
  const { remote } = await againstRawPeer({ start });
  remote.play(route);
  expect(remote.game.toJSON().moves).toBe(route);
});

test('a take-back names no move beyond 999', async () => {
  const variant = defineVariant({ ...international, id: 'endless', draws: [] });
  const start = parseFen(variant, 'W:WK47:BK4');
  const { peer, remote } = await againstRawPeer({ start }, { variant });
  for (let move = 0; move < 999; move++) {
    remote.play(move % 2 ? '42-47' : '47-42');
    await peer.hear();
    peer.send(move % 2 ? 'M0000090400' : 'M0000040900');
    await remote.next();
  }
  await expect(remote.takeBack(1998)).rejects.toThrow('ply must be within the 999 moves');
  const answer = remote.takeBack(1997);
  expect(await peer.hear()).toBe('B999Z');
  peer.send('K0');
  expect(await answer).toBe(true);
});

test.each([
  ['E10', false, 'E00'],
  ['E11', false, 'E01'],
  ['E10', true, 'E01'],
  ['E11', true, 'E01'],
])('our answer to %s, with isLast %s, is %s', async (ending, isLast, answer) => {
  const { peer } = await againstRawPeer({ color: 'black', isLast });
  peer.send(ending);
  expect(await peer.hear()).toBe(answer);
});

test('chat that only mentions a console is sent', async () => {
  const [connection, peer] = await toRawPeer();
  for (const text of ['Console', 'consoles exit', 'my console exit']) {
    connection.chat(text);
    expect(await peer.hear()).toBe(`C${text}`);
  }
});

test('our own slips send nothing', async () => {
  for (const options of [{ name: 'a\0E11' }, { name: 'x'.repeat(33) }, { host: '' }]) {
    await expect(listenDxp({ port: 0, ...options })).rejects.toMatchObject({
      code: 'invalid-argument',
    });
  }
  await expect(listenDxp({ port: 0, variant: english })).rejects.toMatchObject({
    code: 'unknown-variant',
  });
  const { connection, peer, remote } = await againstRawPeer();
  for (const text of [
    'a\0E11',
    'console exit',
    'Console exit',
    'cONSOLE depth 1',
    ' console end',
    'é',
  ]) {
    expect(() => connection.chat(text)).toThrow('The text must be');
  }
  expect(() => remote.play('32-21')).toThrow('not allowed');
  await expect(connection.requestGame()).rejects.toThrow('one game at a time');
  remote.play('32-28');
  expect(await peer.hear()).toBe('M0000322800');
});
