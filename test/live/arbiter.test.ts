import {
  antidraughts,
  defineVariant,
  english,
  Game,
  international,
  treeFromPdn,
  variantFromJSON,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { answer, liveGame, move, moveAt, restored } from '../support/live.js';

const give = (live, player, milliseconds, now) =>
  answer(live, player, { type: 'give-time', milliseconds }, now);

describe('giving time', () => {
  test.each([0, -1, 1.5, '15000', NaN, 86_400_001, undefined])('%j is refused', (amount) => {
    expect(give(liveGame({ timeControl: '60' }), 'white', amount)).toBe('malformed');
  });

  test('needs an opponent with a clock', () => {
    const live = liveGame({ timeControl: { white: '60', black: '-' } });
    expect([give(liveGame(), 'black', 1), give(live, 'white', 1), give(live, 'black', 1)]).toEqual([
      'no-clock',
      'no-clock',
      'ok',
    ]);
  });

  test("shows in the receiver's next %clk, and takes nothing from an hourglass", () => {
    const live = moveAt(liveGame({ timeControl: '*60' }), 0, 0, 10);
    give(live, 'black', 15_000, 11_000);
    expect(live.times(12_000)).toEqual({ white: 67_000, black: 68_000, running: 'black' });
    const mainLine = treeFromPdn(moveAt(live, 12, 12).toPdn()).mainLine();
    expect(mainLine.map(({ clock }) => clock)).toEqual([60, 60, 50, 68, 67]);
  });

  test('is kept, once, through take-backs and saves', () => {
    let live = moveAt(liveGame({ timeControl: '60' }), 0, 0, 10);
    give(live, 'black', 15_000, 10_000);
    for (const now of [20_000, 30_000]) {
      answer(live, 'white', 'offer-take-back', now);
      answer(live, 'black', 'accept', now);
      live = restored(live);
      expect(live.times(now)).toEqual({ white: 75_000, black: 60_000, running: 'white' });
      move(live, now + 1000);
    }
  });

  test('counts in full on a clock that has stood at 0', () => {
    const live = moveAt(liveGame({ timeControl: '60', flagFall: 'ignored' }), 0, 0);
    give(live, 'black', 15_000, 500_000);
    expect(restored(live).times(501_000).white).toBe(14_000);
  });
});

describe('a pause', () => {
  test('stops the clock and the moves, and earns no second delay or lag', () => {
    let live = moveAt(liveGame({ timeControl: '60', delay: 5000, lag: 500 }), 0, 0);
    expect([live.pause(7000), live.pause(8000)]).toEqual([true, false]);
    live = restored(live);
    expect([live.tick(900_000), live.deadline, live.times(900_000), move(live, 900_000)]).toEqual([
      false,
      undefined,
      { white: 58_000, black: 60_000, running: undefined },
      'paused',
    ]);
    expect([live.resume(1_000_000), live.resume(1_001_000)]).toEqual([true, false]);
    expect(live.deadline).toBe(1_058_500);
    expect(moveAt(live, 1002).times(1_002_000).white).toBe(56_500);
  });

  test('does not save a flag that has fallen', () => {
    const live = moveAt(liveGame({ timeControl: '60' }), 0, 0);
    expect([live.pause(60_000), live.paused, live.game.outcome.winner]).toEqual([
      false,
      false,
      'black',
    ]);
  });

  test.each([
    [20_000, 160_000],
    [150_000, 210_000],
  ])('that ends at %i moves a time for the start only if it passes it', (end, deadline) => {
    const live = liveGame({ timeControl: '60', clocksStart: 100_000 });
    live.pause(10_000);
    live.resume(end);
    expect(restored(live).deadline).toBe(deadline);
  });

  test('holds an untimed game too, which can still be resigned', () => {
    const live = liveGame();
    live.pause(0);
    expect(restored(live).actions('white')).toEqual(['resign', 'abort', 'offer-draw']);
    expect([answer(live, 'white', 'resign'), restored(live).paused]).toEqual(['ok', false]);
  });
});

describe('lone-king-draws', () => {
  const ownRule = (position) =>
    position.count(position.turn) === 0 ? { winner: position.turn, reason: 'all-gone' } : null;
  test.each([
    ['a built-in giveaway game', antidraughts, 'black'],
    [
      'one from JSON',
      variantFromJSON({ id: 'own', extends: 'english', wins: ['self-cannot-move'] }),
      'black',
    ],
    ['one in code', defineVariant({ ...english, id: 'own', wins: [ownRule] }), 'black'],
    ['an ordinary game', international, null],
  ])('in %s', (_, variant, winner) => {
    const live = liveGame(
      { timeControl: '60', clocksStart: 0, flagFall: 'lone-king-draws' },
      new Game(variant, { fen: 'W:W31,32:BK1' }),
    );
    live.tick(60_000);
    expect(live.game.outcome).toEqual({ winner, reason: 'timeout' });
  });
});
