import { english, Game, international } from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { expectError } from '../support/helpers.js';
import { answer, liveGame, move, moveAt } from '../support/live.js';

const secondsAt = (live, second) => {
  const { white, black } = live.times(1000 * second);
  return [white / 1000, black / 1000];
};

describe('time controls', () => {
  // The first moves are at 100 s. Then White takes 10 s a move and Black 4 s, for three moves each.
  test.each([
    ['180', [150, 168]],
    ['180+2', [156, 174]],
    ['*60', [42, 78]],
    ['3/60:100', [130, 148]],
    ['2/60', [150, 168]],
    ['2/60:1/20:30+5', [85, 103]],
    ['2/60:*20', [62, 88]],
    ['0+15', [30, 48]],
    [{ white: '60+1', black: '300' }, [33, 288]],
    [{ white: '-', black: '30' }, [Infinity, 18]],
    ['-', [Infinity, Infinity]],
    ['?', [Infinity, Infinity]],
    [undefined, [Infinity, Infinity]],
  ])('%j', (timeControl, left) => {
    const live = moveAt(liveGame({ timeControl }), 100, 100, 110, 114, 124, 128, 138, 142);
    expect(secondsAt(live, 142)).toEqual(left);
    expect(live.deadline).toBe(left[0] < Infinity ? 1000 * (142 + left[0]) : undefined);
  });

  test("the increment is that of each side's present period", () => {
    const live = moveAt(liveGame({ timeControl: '1/60:30+5' }), 0);
    expect([live.increment('white'), live.increment('black')]).toEqual([5000, 0]);
    expect(liveGame().increment('white')).toBe(0);
  });

  test('an increment alone starts with at least three seconds', () => {
    expect(secondsAt(liveGame({ timeControl: '0+1' }), 0)).toEqual([3, 3]);
  });

  test.each([
    ['3 min', /timeControl must be a PDN time control in seconds.*not "3 min"/],
    ['', /must be a PDN time control/],
    ['1.5+2', /must be a PDN time control/],
    ['40/7200+30', /must be a PDN time control/],
    ['40/7200:', /must be a PDN time control/],
    ['180+2\n', /must be a PDN time control/],
    ['3600:40/7200', /the period "3600" lasts the rest of the game/],
    ['0', /gives no time/],
    ['*0', /gives no time/],
    ['0/60', /has no moves/],
    ['99999999', /is over 31536000 seconds/],
    ['1'.repeat(201), /at most 200 characters/],
    [180, /must be a string/],
    [{ white: '60' }, /options.timeControl.black must be a string/],
  ])('%j is refused', (timeControl, message) => {
    expectError(() => liveGame({ timeControl }), 'invalid-argument', message);
  });
});

test.each([
  { delay: -1 },
  { lag: 0.5 },
  { clocksStart: NaN },
  { flagFall: 'win' },
  { offers: ['tea'] },
  { drawOffersFrom: -1 },
  { increment: 2 },
])('the option %j is refused by name', (options) =>
  expectError(() => liveGame(options), 'invalid-argument', Object.keys(options)[0]),
);

test.each([
  ['both-moved', [60, 60]],
  ['first-move', [60, 55]],
  [1000, [53, 55]],
])('clocks that start at %s', (clocksStart, left) => {
  const live = moveAt(liveGame({ timeControl: '60+2', clocksStart }), 10, 17);
  expect(secondsAt(live, 17)).toEqual(left);
});

test('a move before the clocks start counts as made when they do', () => {
  const live = moveAt(liveGame({ timeControl: '60+2', clocksStart: 100_000 }), 10);
  expect([secondsAt(live, 50), live.deadline]).toEqual([[62, 60], 160_000]);
});

test('a delay holds the clock, and is never saved up', () => {
  const live = moveAt(liveGame({ timeControl: '60', delay: 5000 }), 0, 0, 3);
  expect([secondsAt(live, 7), secondsAt(live, 10), live.deadline]).toEqual([
    [60, 60],
    [60, 58],
    68_000,
  ]);
});

test('lag is given back with the move, and the flag waits for it', () => {
  const live = moveAt(liveGame({ timeControl: '60', lag: 500 }), 0, 0);
  expect([secondsAt(live, 10), live.deadline]).toEqual([[50, 60], 60_500]);
  expect(secondsAt(moveAt(live, 60.25), 60.25)).toEqual([0.25, 60]);
});

describe('the flag', () => {
  const started = (options, game) =>
    moveAt(liveGame({ timeControl: '60+5', ...options }, game), 0, 0);

  test('falls at the deadline, once, and stops the clocks', () => {
    const live = started();
    expect([59_999, 60_000, 60_001].map((now) => live.tick(now))).toEqual([false, true, false]);
    expect([live.game.outcome, live.times(99_000), live.deadline]).toEqual([
      { winner: 'black', reason: 'timeout' },
      { white: 0, black: 60_000, running: undefined },
      undefined,
    ]);
  });

  test.each(['move', 'accept', 'resign', 'nonsense'])('needs no tick before a late %s', (type) => {
    const live = started();
    answer(live, 'black', 'offer-draw');
    const [player, [legal]] = [type === 'resign' ? 'black' : 'white', live.game.legalMoves()];
    expect(answer(live, player, { type, move: legal, ply: 2 }, 60_000)).toBe(
      type === 'nonsense' ? 'malformed' : 'game-over',
    );
    expect([live.game.ply, live.game.outcome.winner, live.offer]).toEqual([2, 'black', undefined]);
  });

  test.each([
    ['loss', 'W:W41,42:BK5', 'black'],
    ['draw', undefined, null],
    ['lone-king-draws', 'W:W41,42:BK1', null],
    ['lone-king-draws', 'W:WK46:B1', 'black'],
    ['ignored', undefined, undefined],
  ])('may mean %s, in %s', (flagFall, fen, winner) => {
    const live = liveGame(
      { timeControl: '60', clocksStart: 0, flagFall },
      new Game(international, { fen }),
    );
    live.tick(70_000);
    expect([live.game.outcome?.winner, live.times(70_000).white]).toEqual([winner, 0]);
  });
});

test('a move that ends the game earns no increment', () => {
  const game = new Game(english, { fen: 'W:W22:B18' });
  const live = moveAt(liveGame({ timeControl: '60+5', clocksStart: 0 }, game), 10);
  expect([live.game.outcome.winner, secondsAt(live, 30)]).toEqual(['white', [50, 60]]);
});

test('time that runs backwards gives nobody any', () => {
  const live = moveAt(liveGame({ timeControl: '60' }), 100, 100);
  answer(live, 'black', 'offer-draw', 120_000);
  expect(secondsAt(live, 0)).toEqual([40, 60]);
  moveAt(live, 105, 90);
  expect([secondsAt(live, 90), live.deadline]).toEqual([[40, 60], 160_000]);
});

test('a time that is not one is the fault of the caller', () => {
  const live = liveGame({ timeControl: '60' });
  for (const now of [NaN, Infinity, '5', new Date(), null]) {
    expectError(() => move(live, now), 'invalid-argument', /^now must be a time in milliseconds/);
  }
  expect(live.game.ply).toBe(0);
});
