import {
  english,
  formatFen,
  frisian,
  IllegalMoveError,
  international,
  parseFen,
  parseMove,
  Position,
  russian,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { errorOf, expectError, played } from '../../support/helpers.js';

const start = Position.initial(international);

test('nothing that a caller is handed changes a position', () => {
  const position = parseFen(international, 'W:WK4:B13,20,32,37');
  const moves = position.legalMoves();
  const before = JSON.stringify(moves);
  for (const value of [position, moves[0], moves[0].path, moves[0].captures, position.pieceAt(4)]) {
    expect(Object.isFrozen(value)).toBe(true);
  }
  moves.length = 0;
  position.followRoute([4]).next.length = 0;
  expect(JSON.stringify(position.legalMoves())).toBe(before);
  expect(position.followRoute([4]).next).toEqual([27, 31]);
});

test('after takes a move from JSON, and refuses a stale or forged one', () => {
  const move = parseMove(start, '32-28');
  const next = start.after(JSON.parse(JSON.stringify(move)));
  expect(next.pieceAt(28)).toEqual({ color: 'white', kind: 'man' });
  const stale = errorOf(() => next.after(move));
  expect(stale).toBeInstanceOf(IllegalMoveError);
  expect([stale.code, stale.candidates.length]).toEqual(['no-piece', 9]);
  expect(stale.message).toMatch(/^32-28 is not legal in B:W28,31/);
  expectError(() => start.after({ ...move, captures: [1] }), 'malformed');
  expectError(() => start.after({ ...move, promotes: true }), 'malformed');
  expectError(() => start.after(null), 'malformed', 'null');
});

test('equals and key go by pieces, side to move and variant', () => {
  const same = [
    played(english, undefined, '9-13 24-20 10-14').position,
    played(english, undefined, '10-14 24-20 9-13').position,
  ];
  expect([same[0].equals(same[1]), same[0].key]).toEqual([true, same[1].key]);
  const different = ['W:W21:B1', 'B:W21:B1', 'W:WK21:B1', 'W:W21:BK1', 'W:W1:B21', 'W:W22:B1'].map(
    (fen) => parseFen(english, fen),
  );
  expect(new Set(different.map(({ key }) => key)).size).toBe(6);
  expect([
    different[0].equals(different[1]),
    different[0].equals(parseFen(russian, 'W:W21:B1')),
    start.equals(null),
  ]).toEqual([false, false, false]);
  expect(start.key).toMatch(/^[\w.]+$/);
});

test('JSON of a position loads again', () => {
  expect(parseFen(international, JSON.parse(JSON.stringify(start))).equals(start)).toBe(true);
});

test('a flying king that makes the same hop may take another piece', () => {
  expect(
    ['W:WK46:B41', 'W:WK46:B37'].map(
      (fen) => parseMove(parseFen(international, fen), '46x32').captures,
    ),
  ).toEqual([[41], [37]]);
});

test('movable pieces and destinations', () => {
  expect(start.movablePieces()).toEqual([31, 32, 33, 34, 35]);
  expect([
    start.destinations(32),
    start.destinations('j4'),
    start.destinations(50),
    start.destinations(99),
  ]).toEqual([[27, 28], [30], [], []]);
  expect([start.pieceAt(25), start.pieceAt(99)]).toEqual([undefined, undefined]);
});

test('canMove answers for either side', () => {
  for (const turn of 'WB') {
    expect(
      ['white', 'black'].map((color) => parseFen(english, `${turn}:W9,14:B5`).canMove(color)),
    ).toEqual([true, false]);
  }
});

describe('followRoute', () => {
  const position = parseFen(international, 'W:W32:B17,18,27,28');

  test('follows either way round', () => {
    expect(position.followRoute([32])).toEqual({ next: [21, 23], captures: [], move: null });
    expect(position.followRoute([32, 21])).toEqual({ next: [12], captures: [27], move: null });
    expect(position.followRoute(['32', 23, 12, 21, 32])).toEqual({
      next: [],
      captures: [28, 18, 17, 27],
      move: position.legalMoves()[0],
    });
  });

  test.each([
    [[32, 12]],
    [[17]],
    [[1]],
    [[32, 21, 12, 23, 32, 21]],
    [[32, 99]],
    ['32'],
    [null],
    [Array(1e6).fill(32)],
  ])('is undefined for route %#', (route) => {
    expect(position.followRoute(route)).toBeUndefined();
  });
});

describe('the Frisian run of king moves', () => {
  const THREE = '47-42 1-6 42-48 6-11 48-43 11-16';
  const START = 'W:WK47,K49,35:B1,2';

  test('bars a fourth quiet move, through FEN and undo', () => {
    const game = played(frisian, START, THREE);
    expect(game.toFen()).toBe('W:W35,K43,K49:B2,16:+0+343');
    for (const copy of [game, played(frisian, game.toFen())]) {
      expect(copy.validate('43-48').error.code).toBe('king-move-limit');
    }
    game.play('49-44');
    expect(game.toFen()).toMatch(/:\+0\+144$/);
    game.undo();
    expect(game.position.movablePieces()).toEqual([35, 49]);
  });

  test.each([
    ["a man's move clears it", 'W:WK43,35:B2:+0+343', '35-30', 'B:W30,K43:B2'],
    [
      'the king may still capture, which clears it',
      'W:WK43,35:B2,38:+0+343',
      '43x32',
      'B:WK32,35:B2',
    ],
    ['crowning does not count', 'W:W7,35:B15', '7-1', 'B:WK1,35:B15'],
    ['a side with only kings is exempt', 'W:WK43:B2:+0+343', '43-48', 'B:WK48:B2'],
    ['losing the last man frees the king', 'B:WK43,20:B15:+0+343', '15x24', 'W:WK43:B24'],
    ['losing the king clears it', 'B:WK20,46:B15:+0+320', '15x24', 'W:W46:B24'],
    ["Black's run comes first", 'B:W46:BK4,1', '4-9', 'W:W46:B1,K9:+109+0'],
  ])('%s', (_, fen, move, expected) => {
    expect(formatFen(played(frisian, fen, move).position)).toBe(expected);
  });
});
