import { english, Game, international, parseFen, Position } from 'draughtskit';
import { Engine, search } from 'draughtskit/search';
import { afterEach, expect, test, vi } from 'vitest';
import { expectError } from '../support/helpers.js';

const start = Position.initial(international);
afterEach(() => vi.restoreAllMocks());

test('it remembers until it is cleared', () => {
  const engine = new Engine(international);
  const first = engine.search(start, { depth: 9 });
  expect(first).toEqual(search(start, { depth: 9 }));
  expect(engine.search(start, { depth: 9 }).nodes).toBeLessThan(first.nodes / 2);
  engine.clear();
  expect(engine.search(start, { depth: 9 })).toEqual(first);
});

test('a win that it remembers is not claimed once a count would cut it short', () => {
  const engine = new Engine(international);
  const scoreAfter = (count) =>
    engine.search(new Game(international, { fen: `W:WK1,K7:BK50:H${count}` }), { depth: 9 }).winIn;
  expect([0, 4, 0].map(scoreAfter)).toEqual([7, undefined, 7]);
});

test('it can be held to some of the moves', () => {
  const position = parseFen(international, 'W:W26,27,32,38:B16,17');
  const { lines } = search(position, {
    depth: 4,
    lines: 9,
    moves: ['38-33', { from: 32, to: 28 }],
  });
  expect(lines.map(({ move }) => move.to).sort()).toEqual([28, 33]);
  expectError(() => search(position, { moves: [] }), 'invalid-argument', '1 or more');
  expectError(() => search(position, { moves: ['38-29'] }), 'unreachable', '38-29');
});

test.each([
  [{ milliseconds: 3000 }, 60, 251],
  [{ milliseconds: 3000, moves: 3 }, 600, 2101],
  [{ milliseconds: 100, increment: 5000 }, 70, 71],
  [{ milliseconds: 0 }, 0, 1],
])('with the clock %j, it takes from %i to %i ms', (clock, least, most) => {
  // Time passes only as positions are judged.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const { move } = search(start, { clock, evaluate: ({ hash }) => ((now += 0.2), hash % 50) });
  expect(start.legalMoves()).toContain(move);
  expect(now).toBeGreaterThanOrEqual(least);
  expect(now).toBeLessThanOrEqual(most);
});

test('on a clock, it spends nothing on a forced move', () => {
  const clock = { milliseconds: 600_000 };
  expect(search(parseFen(english, 'W:W22,30:B18,1,2'), { clock }).depth).toBe(1);
});

test.each([
  [() => new Engine(english).search(start), 'The start must be in English'],
  [() => search(start, { clock: { increment: 1 } }), 'options.clock.milliseconds'],
  [() => new Engine(english, { weights: {} }), 'options.weights must be weights'],
])('a mistake is refused (%#)', (action, message) => {
  expectError(action, 'invalid-argument', message);
});
