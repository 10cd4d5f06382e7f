import {
  defineVariant,
  formatMove,
  frisian,
  international,
  parseFen,
  parseMove,
  Position,
} from 'draughtskit';
import { expect, test } from 'vitest';
import { errorOf, expectError } from '../../support/helpers.js';

const start = Position.initial(international);
const forked = parseFen(international, 'W:WK4:B13,20,32,37');

test.each([
  '32-28',
  '32x28',
  '32:28',
  ' 32 - 28 ',
  '32–28',
  '32×28',
  '32X28',
  '32 28',
  'd4-e5',
  'D4-E5',
  'd4e5',
  '32-e5',
])('%j is matched by its squares', (text) => {
  expect(parseMove(start, text)).toEqual({
    from: 32,
    to: 28,
    path: [32, 28],
    captures: [],
    promotes: false,
  });
});

test('a leading zero is read', () => {
  expect(parseMove(parseFen(international, 'B:W50:B1'), '01-06').to).toBe(6);
});

test('shared ends are ambiguous until the route or the victims settle them', () => {
  for (const input of ['4x15', { from: 4, to: 15 }]) {
    expect(errorOf(() => parseMove(forked, input))).toMatchObject({
      code: 'ambiguous',
      candidates: forked.legalMoves(),
    });
  }
  for (const input of ['4x31x42x15', { from: 4, to: 15, captures: [20, 37, 13] }]) {
    expect(parseMove(forked, input).captures).toEqual([13, 37, 20]);
  }
  expectError(() => parseMove(forked, '4x42x31x15'), 'unreachable');
  for (const input of ['4x31x15', { path: [4, 31, 15] }]) {
    expectError(() => parseMove(forked, input), 'unreachable');
  }
});

test('an exact route beats a short form, but { from, to } states no route', () => {
  // With capture optional, the king reaches 28 by a slide, or by two jumps round a corner.
  const casual = defineVariant({
    ...frisian,
    id: 'casual',
    capture: { ...frisian.capture, compulsory: false },
  });
  const position = parseFen(casual, 'W:WK46:B47,38');
  const [capture] = position
    .legalMoves()
    .filter(({ to, captures }) => to === 28 && captures.length === 2);
  expect(parseMove(position, '46x28').captures).toEqual([]);
  expect(formatMove(position, capture)).toBe('46x48x28');
  expectError(() => parseMove(position, { from: 46, to: 28 }), 'ambiguous');
});

test('the shortest unambiguous text is written', () => {
  const position = parseFen(international, 'W:W32:B17,27');
  const [move] = position.legalMoves();
  expect(
    [{}, { fullRoute: true }, { squares: 'algebraic' }].map((options) =>
      formatMove(position, move, options),
    ),
  ).toEqual(['32x12', '32x21x12', 'd4xd8']);
  expect(
    forked
      .legalMoves()
      .map((each) => formatMove(forked, each))
      .sort(),
  ).toEqual(['4x27x38x15', '4x31x42x15']);
  expectError(() => formatMove(start, move), 'unreachable');
  expectError(() => formatMove(position, move, { full: true }), 'invalid-argument', '"full"');
});

test('a route that goes straight on names the square directly behind the victim', () => {
  const position = parseFen(international, 'W:WK46:B37,19');
  expect(formatMove(position, parseMove(position, '46x23x14'), { fullRoute: true })).toBe(
    '46x32x14',
  );
});
