import {
  canadian,
  Cursor,
  english,
  formatMove,
  frisian,
  lasca,
  parseMove,
  sameMove,
  turkish,
  parseFen,
  perft,
  perftDivide,
  Position,
} from 'draughtskit';
import { expect, test } from 'vitest';
import { expectError } from '../../support/helpers.js';

const start = Position.initial(english);

test('misuse is a clear error, and changes nothing', () => {
  const cursor = new Cursor(start);
  expectError(() => cursor.unmake(), 'cursor-misuse', 'root');
  expectError(() => cursor.make(0), 'cursor-misuse', 'generate()');
  cursor.generate();
  for (const move of [7, -1, 0.5, '0', undefined, NaN]) {
    for (const method of ['make', 'toMove', 'isCapture']) {
      expectError(() => cursor[method](move), 'cursor-misuse', 'listed 7');
    }
  }
  expectError(
    () => cursor.squares('white', 'man', new Uint16Array(4)),
    'cursor-misuse',
    '12 squares',
  );
  expect(cursor.toPosition().equals(start)).toBe(true);
  expectError(() => new Cursor('B:W21:B1'), 'invalid-argument', 'Position');
});

test("a sibling's list is not mistaken for the new position's", () => {
  const cursor = new Cursor(start);
  cursor.generate();
  cursor.make(0);
  cursor.generate();
  cursor.unmake();
  cursor.make(1);
  expectError(() => cursor.make(0), 'cursor-misuse', 'generate()');
});

test('cursors and positions do not disturb one another', () => {
  const [first, second] = [new Cursor(start), new Cursor(parseFen(english, 'W:W22:B10,17,18'))];
  expect([first.generate(), second.generate(), perft(start, 3)]).toEqual([7, 2, 302]);
  expect(first.toMove(6)).toEqual(start.legalMoves()[6]);
  expect([
    first.canMove('black'),
    first.canMove('white'),
    first.outcome(),
    first.pieceAt(99),
  ]).toEqual([true, true, null, undefined]);
});

test.each([
  ['the opening', start, 6],
  ['kings and their runs', parseFen(frisian, 'W:WK46,K47,36:BK4,K5,15'), 4],
  ['a board of many words', parseFen(canadian, 'W:WK67,61,55:BK6,12,18'), 4],
])('no two positions of a search share a hash: %s', (_, position, plies) => {
  const cursor = new Cursor(position);
  const [keys, hashes] = [new Set(), new Set()];
  (function visit(depth) {
    keys.add(cursor.toPosition().key);
    hashes.add(cursor.hash);
    for (let move = 0; depth > 0 && move < cursor.generate(); move++) {
      cursor.make(move);
      visit(depth - 1);
      cursor.unmake();
    }
  })(plies);
  expect(hashes.size).toBe(keys.size);
  expect([...hashes].every(Number.isSafeInteger)).toBe(true);
});

test('the hash goes by pieces, kinds and side to move', () => {
  const fens = ['W:W21:B1', 'B:W21:B1', 'W:WK21:B1', 'W:W21:BK1', 'W:W5:B21', 'W:W21:B5'];
  expect(new Set(fens.map((fen) => new Cursor(parseFen(english, fen)).hash)).size).toBe(6);
});

test('a blocked side cannot move, before and after listing', () => {
  const cursor = new Cursor(parseFen(english, 'B:W9,14:B5'));
  const answers = () => [cursor.canMove('black'), cursor.canMove('white')];
  expect([answers(), cursor.generate(), answers()]).toEqual([[false, true], 0, [false, true]]);
});

test('perft divides by first move', () => {
  const branches = perftDivide(start, 5);
  expect(branches.map(({ move }) => formatMove(start, move)).sort()).toEqual([
    '10-14',
    '10-15',
    '11-15',
    '11-16',
    '12-16',
    '9-13',
    '9-14',
  ]);
  expect(branches.reduce((sum, { count }) => sum + count, 0)).toBe(7361);
});

test('perft counts the Frisian run of king moves', () => {
  // The man on 36 has one step, and the king on 50 has eight along one diagonal and one along the other.
  expect([2, 3].map((run) => perft(parseFen(frisian, `W:WK50,36:B4:+0+${run}`), 1))).toEqual([
    10, 1,
  ]);
});

test('perft checks its depth', () => {
  expect(perft(start, 0)).toBe(1);
  for (const depth of [-1, 1.5, '3', Infinity]) {
    expectError(() => perft(start, depth), 'invalid-argument', 'depth');
  }
  expectError(() => perftDivide(start, 0), 'invalid-argument', 'depth');
});

function play(cursor, text) {
  const move = parseMove(cursor.toPosition(), text);
  const index = Array.from({ length: cursor.generate() }).findIndex((_, each) =>
    sameMove(cursor.toMove(each), move),
  );
  cursor.make(index);
}

test('a pass hands over the turn, and is unmade like a move', () => {
  const cursor = new Cursor(start);
  cursor.generate();
  cursor.pass();
  expect([cursor.depth, cursor.toPosition().equals(start.withTurn('white'))]).toEqual([1, true]);
  cursor.unmake();
  expect(cursor.toMove(0)).toBe(start.legalMoves()[0]);
});

test.each([
  [english, 'W:WK29:BK4', '29-25 4-8 25-29 8-4 29-25 4-8 25-29 8-4', '00011112'],
  [turkish, 'W:Wa3,b3:Bg6,h6', 'b3-c3 g6-f6 c3-b3 f6-g6 a3-a4', '00010'],
  [
    lasca,
    'W:WKb2:BKe3,c5=BW',
    'b2-a3 c5-b4 a3xc5 e3-f4 b4-a3 f4-e3 c5-d4 e3xc5 a3-b2 d4-e3',
    '0000000001',
  ],
])('repetitions are counted along the line (%#)', (variant, fen, moves, counts) => {
  const position = parseFen(variant, fen);
  const [eager, lazy] = [new Cursor(position), new Cursor(position)];
  const found = moves.split(' ').map((move) => {
    for (const cursor of [eager, lazy]) play(cursor, move);
    return eager.repetitions();
  });
  expect([found.join(''), lazy.repetitions()]).toEqual([counts, found.at(-1)]);
  eager.pass();
  eager.pass();
  expect(eager.repetitions()).toBe(0);
});

test('it can be moved to another position, which stays as it was', () => {
  const cursor = new Cursor(start);
  play(cursor, '11-15');
  cursor.reset(parseFen(english, 'W:W22:B18'));
  expect([
    cursor.depth,
    cursor.generate(),
    start.legalMoves().length,
    start.count('black'),
  ]).toEqual([0, 1, 7, 12]);
  expectError(() => cursor.reset(Position.initial(frisian)), 'invalid-argument', 'in this variant');
});

test('it can be set up from squares, with a run of king moves', () => {
  const cursor = new Cursor(Position.initial(frisian));
  const pieces = [
    { color: 'white', kind: 'king' },
    { color: 'white', kind: 'man' },
    { color: 'black', kind: 'man' },
  ];
  cursor.setUp('white', pieces, Uint16Array.of(50, 36, 4));
  cursor.setKingRun(50, 3);
  for (const [misuse, message] of [
    [() => cursor.setUp('white', pieces, [1, 2, 1]), 'given once'],
    [() => cursor.setUp('white', pieces, [1, 2]), 'a square of the board'],
    [() => cursor.setUp('white', [{ color: 'white' }], [1]), 'piece.kind'],
    [() => cursor.setKingRun(36, 1), "a king's"],
    [() => cursor.setKingRun(50, 4), 'from 0 to 3'],
  ]) {
    expectError(misuse, 'invalid-argument', message);
  }
  expect([cursor.toPosition().toJSON(), cursor.kingRun(50), cursor.kingRun(36)]).toEqual([
    'W:W36,K50:B4:+0+350',
    3,
    0,
  ]);
});

test("a move's code does not depend on the rest of the position", () => {
  const codeIn = (fen, from) => {
    const cursor = new Cursor(parseFen(english, fen));
    return cursor.code(
      Array.from({ length: cursor.generate() }).findIndex((_, move) => cursor.from(move) === from),
    );
  };
  expect(codeIn('W:W22:B18,11', 22)).toBe(codeIn('W:W13,22:B9,18,K11', 22));
  expect(codeIn('W:W22:B18,11', 22) % 65_536).toBe(21 + 256 * 7);
});
