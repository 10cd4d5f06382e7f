import { english, GameTree, treeFromPdn } from 'draughtskit';
import { judgePuzzle } from 'draughtskit/review';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../support/arbitraries.js';
import { expectError } from '../support/helpers.js';

const puzzle = treeFromPdn(`[GameType "20"] 1. 32-28 {Centre} (1. 31-26? {Slow} 19-23 2. 36-31)
  (1. 33-28 18-23) 19-23 (1... 18-23 2. 33-29) 2. 28x19 *`);

test.each([
  [['32-28'], { verdict: 'right', index: 0, reply: { from: 19, to: 23 }, comments: ['Centre'] }],
  [[{ from: 32, to: 28 }, '28x19'], { verdict: 'solved', index: 1, reply: undefined }],
  [['33-28'], { verdict: 'solved', reply: { from: 18, to: 23 } }],
  [['34-30'], { verdict: 'wrong', comments: [] }],
  [['31-26', '36-31'], { verdict: 'wrong', index: 0, comments: ['Slow'] }],
  [['32-28', '33-29'], { verdict: 'illegal', index: 1, refusal: { code: 'capture-required' } }],
  [['28x19'], { verdict: 'illegal', index: 0 }],
  [[], { verdict: 'illegal', refusal: { code: 'malformed' } }],
  ['32-28', { verdict: 'illegal', refusal: { message: expect.stringContaining('an array') } }],
])('the moves %j', (moves, judgement) => {
  expect(judgePuzzle(puzzle, moves)).toMatchObject(judgement);
});

test('any JSON is judged in plain data, and the puzzle stays as it was', () => {
  const { revision } = puzzle;
  const afterRightMove = fc.jsonValue().map((value) => ['32-28', value]);
  check(200, fc.oneof(fc.jsonValue(), afterRightMove), (moves) => {
    const judgement = judgePuzzle(puzzle, moves);
    expect(JSON.parse(JSON.stringify(judgement))).toEqual({ ...judgement, verdict: 'illegal' });
  });
  expect(puzzle.revision).toBe(revision);
});

test('a tree with no solution is refused', () => {
  expectError(() => judgePuzzle(new GameTree(english), ['11-15']), 'invalid-argument', /no moves/);
});
