import { english, Game, gameFromBallot, getBallot, international } from 'draughtskit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '../support/arbitraries.js';
import { answer, liveGame, move, moveAt, restored } from '../support/live.js';

test('a move is refused as the game refuses it, or for its ply', () => {
  const live = liveGame();
  const action = { type: 'move', move: '32-28', ply: 0 };
  expect(live.act('white', { ...action, move: '32-23' }, 0)).toEqual(live.game.validate('32-23'));
  expect([
    answer(live, 'black', action),
    answer(live, undefined, action),
    answer(live, null, action),
    answer(live, 'white', { ...action, ply: undefined }),
    answer(live, 'white', { ...action, ply: '0' }),
    answer(live, 'white', { ...action, ply: 1 }),
    answer(live, 'white', action),
    answer(live, 'white', action),
    answer(live, 'white', { type: 'resign', ply: 0 }),
  ]).toEqual([
    'not-your-turn',
    'not-a-player',
    'not-a-player',
    'malformed',
    'malformed',
    'stale',
    'ok',
    'stale',
    'stale',
  ]);
});

test('nothing that a client sends throws, or changes the game when refused', () => {
  const live = moveAt(liveGame({ timeControl: '60' }), 0, 0);
  const saved = JSON.stringify(live);
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const thrower = {
    get type() {
      throw new Error('unreadable');
    },
  };
  const odd = fc.oneof(
    fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true, maxDepth: 1 }),
    fc.constantFrom(
      () => revoked.proxy,
      () => thrower,
      Symbol,
      () => '__proto__',
    ),
  );
  check(300, odd, fc.nat(7), (made, field) => {
    const value = typeof made === 'function' ? made() : made;
    const [player, action] = [
      [value, { type: 'resign' }],
      ['white', value],
      ['white', { type: value }],
      ['white', { type: 'move', move: value, ply: 2 }],
      ['white', { type: 'move', move: '1-1', ply: value }],
      ['white', { type: 'accept', offer: value }],
      ['white', { type: 'move', move: '1-1', version: value }],
      ['white', { type: 'give-time', milliseconds: [value] }],
    ][field];
    const result = live.act(player, action, 1000);
    expect(JSON.parse(JSON.stringify(result))).toMatchObject({
      ok: false,
      error: { code: expect.any(String), message: expect.any(String) },
    });
    expect(JSON.stringify(live)).toBe(saved);
  });
});

test('the game that goes in and the one that comes out are copies', () => {
  const game = new Game(international);
  const live = liveGame({}, game);
  game.play('32-28');
  live.game.resign('white');
  expect([live.game.ply, live.game.outcome]).toEqual([0, null]);
});

test('aborting is open until both players have moved, not counting a ballot', () => {
  const after = (...seconds) => moveAt(liveGame({}, gameFromBallot(getBallot(1))), ...seconds);
  expect([after(), after(0), after(0, 0)].map((live) => answer(live, 'black', 'abort'))).toEqual([
    'ok',
    'ok',
    'too-late',
  ]);
  expect(answer(after(), 'black', 'offer-take-back')).toBe('nothing-to-take-back');
});

test('either side may claim a draw, once a rule is met', () => {
  const live = liveGame({}, new Game(english, { fen: 'W:WK32:BK1:H79', draws: 'claimed' }));
  expect(answer(live, 'white', 'claim-draw')).toBe('no-draw-to-claim');
  expect(answer(moveAt(live, 0), 'white', 'claim-draw')).toBe('ok');
  expect(live.game.outcome).toEqual({ winner: null, reason: 'no-progress' });
});

describe('an offer of a draw is a claim', () => {
  const nearDraw = (options) =>
    liveGame(options, new Game(english, { fen: 'W:WK32:BK1:H79', draws: 'claimed' }));

  test.each([
    ['white', { winner: null, reason: 'no-progress' }],
    ['black', null],
  ])("if its maker's move meets a rule: %s offers and White moves", (player, outcome) => {
    const live = nearDraw({ timeControl: '60+5', clocksStart: 0 });
    answer(live, player, 'offer-draw');
    const copy = restored(moveAt(live, 10));
    expect([copy.game.outcome, copy.offer, copy.times(10_000)]).toEqual([
      outcome,
      undefined,
      live.times(10_000),
    ]);
  });

  test.each([{}, { drawOffersFrom: 80 }, { offers: false }])(
    'if one is met, with %j',
    (options) => {
      const live = moveAt(nearDraw(options), 0);
      expect(answer(live, 'black', 'offer-draw')).toBe('ok');
      expect(live.game.outcome).toEqual({ winner: null, reason: 'no-progress' });
    },
  );
});

describe('offers', () => {
  test('can be withdrawn by their makers alone', () => {
    const live = liveGame();
    answer(live, 'white', 'offer-draw');
    expect([
      answer(live, 'black', 'withdraw'),
      answer(live, 'white', { type: 'withdraw', offer: 'take-back' }),
      answer(live, 'white', 'withdraw'),
      answer(live, 'black', 'accept'),
      live.version,
    ]).toEqual(['no-offer', 'no-offer', 'ok', 'no-offer', 0]);
  });

  test("of a draw may wait for a ply, which counts a ballot's moves", () => {
    const live = restored(liveGame({ drawOffersFrom: 4 }, gameFromBallot(getBallot(1))));
    expect(answer(live, 'white', 'offer-draw')).toBe('too-soon');
    expect(answer(moveAt(live, 0), 'white', 'offer-draw')).toBe('ok');
  });

  test("a draw offer outlasts its maker's move, and the other side's declines it", () => {
    const live = liveGame();
    answer(live, 'white', 'offer-draw');
    expect(moveAt(live, 0).offer).toEqual({ type: 'draw', by: 'white' });
    expect(answer(live, 'white', 'accept')).toBe('no-offer');
    expect(answer(moveAt(live, 0), 'black', 'accept')).toBe('no-offer');
  });

  test('one cannot be swapped for another', () => {
    const live = moveAt(liveGame(), 0);
    expect([
      answer(live, 'white', 'offer-take-back'),
      answer(live, 'white', 'offer-draw'),
      answer(live, 'black', { type: 'accept', offer: 'draw' }),
    ]).toEqual(['ok', 'offer-pending', 'no-offer']);
    expect([live.actions('white'), live.actions('black')]).toEqual([
      ['resign', 'abort', 'withdraw'],
      ['move', 'resign', 'abort', 'offer-take-back', 'accept', 'decline'],
    ]);
  });

  test.each([
    [false, ['offers-off', 'offers-off']],
    [['draw'], ['offers-off', 'ok']],
  ])('may be limited to %j', (offers, answers) => {
    const live = moveAt(liveGame({ offers }), 0);
    expect(['offer-take-back', 'offer-draw'].map((type) => answer(live, 'white', type))).toEqual(
      answers,
    );
  });

  test('may be kept some plies apart', () => {
    const live = liveGame({ pliesBetweenOffers: 2 });
    answer(live, 'white', 'offer-draw');
    answer(live, 'black', 'decline');
    expect([0, 0].map(() => answer(moveAt(live, 0), 'white', 'offer-draw'))).toEqual([
      'too-soon',
      'ok',
    ]);
  });
});

describe('a take-back', () => {
  test('leaves a delayed repeat of the move stale, also after a save', () => {
    const live = liveGame();
    const sent = { type: 'move', move: '32-28', ply: 0, version: 0 };
    answer(live, 'white', sent);
    answer(live, 'white', 'offer-take-back');
    answer(live, 'black', 'accept');
    const copy = restored(live);
    expect([0, '2', 2].map((version) => answer(copy, 'white', { ...sent, version }))).toEqual([
      'stale',
      'malformed',
      'ok',
    ]);
  });

  test.each([
    ['black', 3, { white: 80_000, black: 60_000, running: 'black' }],
    ['white', 2, { white: 60_000, black: 60_000, running: 'white' }],
  ])("undoes %s's last move, and restores both clocks", (player, ply, times) => {
    const live = moveAt(liveGame({ timeControl: '60+30' }), 0, 0, 10, 15);
    answer(live, player, 'offer-take-back', 16_000);
    expect(live.times(20_000).white).toBe(75_000);
    answer(live, player === 'white' ? 'black' : 'white', 'accept', 20_000);
    expect([live.game.ply, live.times(20_000), live.deadline]).toEqual([ply, times, 80_000]);
  });

  test('of a first move stops the clocks, and opens aborting and that ply again', () => {
    const live = moveAt(liveGame({ timeControl: '60' }), 0, 0);
    answer(live, 'black', 'offer-take-back', 5000);
    answer(live, 'white', 'accept', 5000);
    expect([live.deadline, live.actions('white').includes('abort')]).toEqual([undefined, true]);
    expect(answer(live, 'black', { type: 'move', move: '18-23', ply: 1 }, 99_000)).toBe('ok');
  });

  test.each(['60+30', '2/60', '*60'])('earns nothing by being repeated, at %s', (timeControl) => {
    const live = moveAt(liveGame({ timeControl }), 0, 0);
    for (let now = 1000; now < 5000; now += 1000) {
      move(live, now);
      answer(live, 'white', 'offer-take-back', now);
      answer(live, 'black', 'accept', now);
      expect(live.times(now)).toEqual({ white: 60_000, black: 60_000, running: 'white' });
    }
  });
});
