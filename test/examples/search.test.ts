import { formatMove, international, parseFen, variants } from 'draughtskit';
import { expect, test } from 'vitest';
import { seededRandom } from '../../bench/measure.js';
import { matchAgainstRandom } from '../../examples/search/match.js';
import { bestMove } from '../../examples/search/player.js';

test.each(variants)('the player beats random moves in $id', (variant) => {
  const { wins, losses } = matchAgainstRandom(variant, 6, 3, seededRandom(7));
  expect(wins).toBeGreaterThanOrEqual(4);
  expect(losses).toBeLessThanOrEqual(1);
});

test('it sees a winning sacrifice', () => {
  // After 27-21 16x27, 32x21x12 takes both of Black's men.
  const position = parseFen(international, 'W:W26,27,32,38:B16,17');
  expect(formatMove(position, bestMove(position, 2))).toBe('27-21');
  expect(bestMove(parseFen(international, 'W:W:B1'), 2)).toBeUndefined();
});
