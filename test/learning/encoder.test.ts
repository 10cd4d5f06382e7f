import {
  bashni,
  english,
  formatMove,
  frisian,
  international,
  isSymmetric,
  parseFen,
  Position,
  russian,
  sameMove,
  variantFromJSON,
} from 'draughtskit';
import { createEncoder } from 'draughtskit/learning';
import { expect, test } from 'vitest';
import { check, SCENES } from '../support/arbitraries.js';
import { expectError } from '../support/helpers.js';

/** The items that are not zero, as [plane, rank, file, value]. */
function marksOf(position) {
  const encoder = createEncoder(position.variant);
  const [, ranks, files] = encoder.shape;
  return [...encoder.observe(position)].flatMap((value, at) =>
    value
      ? [[Math.floor(at / ranks / files), Math.floor(at / files) % ranks, at % files, value]]
      : [],
  );
}

test('the planes are laid out as the manual says', () => {
  expect(marksOf(parseFen(russian, 'W:Wa1,Kc3:Bb8,Kh6'))).toEqual([
    [0, 0, 0, 1],
    [1, 2, 2, 1],
    [2, 7, 1, 1],
    [3, 5, 7, 1],
  ]);
  expect(marksOf(parseFen(russian, 'B:Wa1:Bb8'))).toEqual([
    [0, 0, 6, 1],
    [2, 7, 7, 1],
  ]);
  expect(marksOf(parseFen(bashni, 'W:Wa1=wWb:B'))).toEqual([
    [0, 0, 0, 1],
    [5, 0, 0, 1],
    [10, 0, 0, 1],
  ]);
  expect(marksOf(parseFen(frisian, 'W:WK46,47:B5:+0+346')).at(-1)).toEqual([4, 0, 0, 1]);
  expect([bashni, frisian].map((variant) => createEncoder(variant).shape)).toEqual([
    [96, 8, 8],
    [6, 10, 10],
  ]);
});

test('a last plane tells the sides apart, only where the board does not look the same to both', () => {
  const withHoles = (...holes) => variantFromJSON({ extends: 'russian', board: { holes } });
  expect(createEncoder(withHoles('d4', 'e5')).shape).toEqual([4, 8, 8]);
  const lastPlane = (turn) =>
    marksOf(parseFen(withHoles('d4'), `${turn}:Wa1:Bb8`)).filter(([plane]) => plane === 4);
  expect([lastPlane('W').length, lastPlane('B').length]).toEqual([0, 64]);
});

test('moves with the same ends get the spare actions, in order of their victims', () => {
  const position = parseFen(international, 'W:WK4:B13,20,32,37');
  const encoder = createEncoder(international);
  expect(
    [3 * 50 + 14, 2500].map((action) => encoder.moveOf(position, action).captures.toSorted()),
  ).toEqual([
    [13, 20, 32],
    [13, 20, 37],
  ]);
  const crowded = parseFen(international, 'W:WK1:B7,13,19,20');
  expect(encoder.mask(crowded).reduce((sum, bit) => sum + bit)).toBe(crowded.legalMoves().length);
});

test.each(SCENES)(
  'in %s, each move has an action of its own, the same for either colour',
  (_, scenes, weight) => {
    check(10 * weight, scenes, ({ variant, position, rules }) => {
      const encoder = createEncoder(variant);
      const moves = position.legalMoves().slice(0, 40);
      const mask = encoder.mask(position);
      expect(mask.reduce((sum, bit) => sum + bit)).toBe(position.legalMoves().length);
      for (const move of moves) {
        const action = encoder.actionOf(position, formatMove(position, move));
        expect([mask[action], sameMove(encoder.moveOf(position, action), move)]).toEqual([1, true]);
      }
      if (!isSymmetric(variant) || rules.allows || rules.precedence.includes('highestEnd')) return;
      expect(Buffer.compare(encoder.mask(position.flipped()), mask)).toBe(0);
      expect(String(encoder.observe(position.flipped()))).toBe(String(encoder.observe(position)));
    });
  },
);

test("both write into the caller's array, and only there", () => {
  const encoder = createEncoder(english);
  const start = Position.initial(english);
  const batch = new Float32Array(3 * 256).fill(9);
  const row = batch.subarray(256, 512);
  expect(encoder.observe(start, row)).toBe(row);
  expect(batch.reduce((sum, value) => sum + value)).toBe(2 * 256 * 9 + 24);
  expect(
    encoder.mask(start, new Uint8Array(encoder.actions).fill(1)).reduce((sum, bit) => sum + bit),
  ).toBe(7);
});

test('misuse is a clear error', () => {
  const encoder = createEncoder(english);
  const start = Position.initial(english);
  expectError(
    () => encoder.observe(start, new Float32Array(5)),
    'invalid-argument',
    'must be 256, not 5',
  );
  expectError(() => encoder.mask(start, []), 'invalid-argument', 'a Uint8Array');
  expectError(() => encoder.observe(Position.initial(russian)), 'invalid-argument', 'not Russian');
  expectError(() => encoder.moveOf(start, 0), 'invalid-argument', 'no legal move');
  expectError(() => encoder.moveOf(start, 1.5), 'invalid-argument', 'whole number');
  expectError(() => encoder.actionOf(start, '9-18'), 'unreachable');
  expectError(
    () => createEncoder(bashni).observe(parseFen(bashni, `W:Wa1=${'w'.repeat(25)}:B`)),
    'invalid-argument',
    'column on a1',
  );
});
