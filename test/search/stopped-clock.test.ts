import { english, Game, international, Position } from 'draughtskit';
import { reviewGame } from 'draughtskit/review';
import { Engine, search } from 'draughtskit/search';
import { afterEach, describe, expect, test, vi } from 'vitest';

const start = Position.initial(international);
afterEach(() => vi.unstubAllGlobals());

describe('with a clock that stands still', () => {
  const stopClock = () => vi.stubGlobal('performance', { now: () => 1234 });

  // A millisecond is worth 2,000 to 4,000 nodes on the machine of the published figures.
  test.each([
    [{ milliseconds: 2 }, 2],
    [{ milliseconds: 50 }, 50],
    [{ milliseconds: 20, depth: 100 }, 20],
    [{ clock: { milliseconds: 600 } }, 20],
    [{ clock: { milliseconds: 10, increment: 5000 } }, 7],
  ])('%j does the work of about %i ms', (limits, milliseconds) => {
    stopClock();
    const { move, nodes } = search(start, limits);
    expect(start.legalMoves()).toContain(move);
    expect(nodes).toBeGreaterThan(2000 * milliseconds);
    expect(nodes).toBeLessThan(24_000 * milliseconds);
  });

  test('a search with no limit ends', () => {
    stopClock();
    expect(new Engine(english).search(new Game(english)).nodes).toBeLessThan(9_000_000);
  });

  test('a limit on nodes is kept to, as ever', () => {
    const expected = search(start, { nodes: 30_000 });
    stopClock();
    expect(search(start, { nodes: 30_000 })).toEqual(expected);
  });

  test('a review by time ends', async () => {
    const game = new Game(international);
    for (const move of ['32-28', '18-23', '37-32', '23-29']) game.play(move);
    stopClock();
    expect((await reviewGame(game, { milliseconds: 2 })).moves).toHaveLength(4);
  });
});

test('a clock that stops during the search still ends it', () => {
  let now = 0;
  vi.stubGlobal('performance', { now: () => (now = Math.min(now + 1, 5)) });
  expect(search(start, { milliseconds: 10 }).nodes).toBeLessThan(2_100_000);
});

test.each([
  [50, 2500],
  [100, 2500],
  [300, 2000],
])('a clock in steps of 100 ms gets its %i ms, at %i positions in each', (milliseconds, pace) => {
  // Time passes only as positions are judged, and not every node is.
  let judged = 0;
  vi.stubGlobal('performance', { now: () => 100 * Math.floor(judged / pace / 100) });
  search(start, { milliseconds, evaluate: ({ hash }) => (judged++, hash % 50) });
  expect(judged / pace).toBeGreaterThanOrEqual(milliseconds);
  expect(judged / pace).toBeLessThan(milliseconds + 101);
});

test('a host with no `performance` is timed by `Date`', async () => {
  let now = 0;
  vi.stubGlobal('performance', undefined);
  vi.stubGlobal('Date', { now: () => now });
  search(start, { milliseconds: 300, evaluate: ({ hash }) => (now++, hash % 50) });
  expect(now).toBeGreaterThanOrEqual(300);
  expect(now).toBeLessThan(320);
  const game = new Game(international);
  game.play('32-28');
  expect((await reviewGame(game, { nodes: 100 })).moves).toHaveLength(1);
});
