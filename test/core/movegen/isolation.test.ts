import {
  canadian,
  Cursor,
  defineVariant,
  Game,
  international,
  mostPieces,
  parseFen,
  perft,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { identity } from '../../support/helpers.js';

describe.each([
  [international, 'W:W46,47,9:B41,42,14,24,34', 'W:WK4,32:B13,20,27,28,37'],
  [canadian, 'W:W67,68,11:B61,62,17,29,41', 'W:WK4,44:B15,16,38,39,52'],
])('a precedence rule that uses the library from within, in $id', (base, fen, otherFen) => {
  // The same rules without the meddling, which the reference generator checks.
  const expected = parseFen(base, fen).legalMoves().map(identity);

  test.each([
    ['listing moves', (other) => other.legalMoves()],
    ['counting paths', (other) => perft(other, 2)],
    ['following a route', (other) => other.followRoute(other.legalMoves()[0].path)],
    [
      'playing a game',
      (other) => new Game(other.variant, { fen: otherFen }).play(other.legalMoves()[0]),
    ],
  ])('changes nothing by %s', (_, meddle) => {
    let [isNested, calls] = [false, 0];
    const rule = {
      description: 'the longest capture is compulsory',
      compare(a, b) {
        if (!isNested) {
          isNested = true;
          meddle(parseFen(variant, otherFen));
          calls++;
          isNested = false;
        }
        return mostPieces.compare(a, b);
      },
    };
    const variant = defineVariant({ ...base, capture: { ...base.capture, precedence: [rule] } });
    const position = parseFen(variant, fen);
    const moves = position.legalMoves();
    expect(moves.map(identity)).toEqual(expected);
    expect(new Cursor(position).countMoves()).toBe(expected.length);
    expect(position.followRoute(moves[0].path).move).toBe(moves[0]);
    expect(calls).toBeGreaterThan(0);
  });
});

test.each([
  ['W:WK4:B31,1', 'W:WK4:B27,1', '4x36'],
  ['W:W32:B17,27', 'W:W32:B18,28', '32x12'],
])("a validated move is in its own game's list: %s", (fen, otherFen, text) => {
  const [first, other] = [fen, otherFen].map((fen) => new Game(international, { fen }));
  const listed = first.legalMoves();
  other.legalMoves();
  expect(listed).toContain(first.validate(text).move);

  const unlisted = new Game(international, { fen });
  const { move } = unlisted.validate(text);
  other.legalMoves();
  expect(unlisted.legalMoves()).toContain(move);
});

test('a cursor never changes the positions that it starts from or hands out', () => {
  const start = parseFen(international, 'W:W32:B1');
  const cursor = new Cursor(start);
  cursor.generate();
  cursor.make(0);
  const first = cursor.toPosition();
  cursor.unmake();
  cursor.make(1);
  expect([first, cursor.toPosition(), start].map((position) => position.toJSON()).sort()).toEqual([
    'B:W27:B1',
    'B:W28:B1',
    'W:W32:B1',
  ]);
});
