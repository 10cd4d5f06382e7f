import { createBoard, english, getVariant } from 'draughtskit';
import { expect, test } from 'vitest';
import { expectError } from '../../support/helpers.js';

test.each([
  ['english', { 1: 'b8', 4: 'h8', 29: 'a1', 32: 'g1' }],
  ['russian', { 1: 'b8', 22: 'c3' }],
  ['international', { 1: 'b10', 5: 'j10', 46: 'a1', 50: 'i1' }],
  ['canadian', { 1: 'b12', 6: 'l12', 67: 'a1', 72: 'k1' }],
  ['italian', { 1: 'a8', 4: 'g8', 29: 'b1', 32: 'h1' }],
  ['spanish', { 1: 'h1', 4: 'b1', 29: 'g8', 32: 'a8' }],
  ['thai', { 1: 'g1', 4: 'a1', 29: 'h8', 32: 'b8' }],
  ['turkish', { 1: 'a8', 64: 'h1' }],
])('%s numbering', (id, names) => {
  const { board } = getVariant(id);
  for (const [number, name] of Object.entries(names)) {
    expect([
      board.name(number, 'algebraic'),
      board.parse(name),
      board.parse(name.toUpperCase()),
    ]).toEqual([name, Number(number), Number(number)]);
  }
});

test('names follow the notation, and coordinates count from a1', () => {
  expect([english.board.name(22), getVariant('russian').board.name(22)]).toEqual(['22', 'c3']);
  expect([1, 2].map(english.board.name)).toEqual(['1', '2']);
  expect(english.board.coordinates(22)).toEqual({ file: 2, rank: 2 });
  expect(
    [
      [2, 2],
      [2, 1],
      [-1, 1],
      [8, 0],
      [0, 8],
      [0.5, 0],
    ].map(([file, rank]) => english.board.squareAt(file, rank)),
  ).toEqual([22, ...Array(5).fill(undefined)]);
});

test.each([0, 33, 1.5, NaN, '', 'a2', 'i1', '3x', '1e1', null, [3]].map((input) => [input]))(
  '%j is no square',
  (input) => {
    expect(english.board.parse(input)).toBeUndefined();
    expectError(() => english.board.name(input), 'invalid-argument');
  },
);

test.each([
  [{ width: 3, height: 8 }, 'board.width'],
  [{ width: 8, height: 17 }, 'board.height'],
  [{ width: 8, height: 8, played: 'dark' }, 'board.played'],
  [{ size: 8 }, '"size"'],
])('createBoard refuses %j', (options, message) => {
  expectError(() => createBoard(options), 'invalid-variant', message);
});
