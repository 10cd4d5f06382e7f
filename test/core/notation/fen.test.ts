import {
  canadian,
  createBoard,
  english,
  formatFen,
  frisian,
  Game,
  international,
  parseFen,
  russian,
} from 'draughtskit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../support/arbitraries.js';
import { expectError, played } from '../../support/helpers.js';

test.each([
  'B:W18,19,20,K10:B12,K22',
  'b:w18,19,20,k10:b12,k22',
  ' B : W 18, 19 ,20, K 10 : B12,K22 ',
  'B:W18-20,K10:B12,K22.',
  'B:W18 – 20,K10-10:B12,K22,',
  'B:BK22,12:W20,K10,19,18',
  '[FEN "B:W18-20,K10:B12,K22."]',
  '\ufeff[fen “B:W18-20,K10:B12,K22”]\r\n',
  '"B:W18-20,K10:B12,K22"',
  'B:W18-20,K10:B12,K22:H0:F1',
  'B:W18-20,K10:B12,K22:+0+0:F12:H3',
  'B:Wd4,F4,h4,Kd6:Bh6,KC3',
  'B:W18,f4,20,K10:B12,K22',
  'B:Wd4,f4,h4,Kd6:Bh6,K\u04413',
  'B:W18,\n19,\u00a020,K10:B12,K22',
])('reads %j', (fen) => {
  expect(formatFen(parseFen(english, fen))).toBe('B:WK10,18,19,20:B12,K22');
});

test.each([
  ['B:W50:B', 'B:W50:B'],
  ['W::.', 'W:W:B'],
  ['W::B06', 'W:W:B6'],
  ['W:W1,2:B50', 'W:W1,2:B50'],
])('reads %s as written', (fen, expected) => {
  expect(formatFen(parseFen(international, fen))).toBe(expected);
});

test('writes either notation', () => {
  const position = parseFen(russian, 'W:W22,K29:B1');
  expect([formatFen(position), formatFen(position, { squares: 'numeric' })]).toEqual([
    'W:Wc3,Ka1:Bb8',
    'W:W22,K29:B1',
  ]);
  expectError(
    () => formatFen(position, { squares: 'chess' }),
    'invalid-argument',
    'options.squares',
  );
  expectError(() => formatFen('W:W22:B1'), 'invalid-argument', 'Position');
});

test.each([
  ['W:WK1:BK5', 'W:WK1:BK5'],
  ['W:Wk1,a1:BKk3', 'W:W67,72:BK60'],
  ['W:Wk3:Bk9', 'W:W60:B24'],
  ['w:wk3:bk9', 'W:WK3:BK9'],
  ['W:Wk3:Bk40', 'W:WK3:BK40'],
  ['W:Wk1,67:B6', 'W:WK1,67:B6'],
])('tells a king from file k in %s', (fen, expected) => {
  expect(formatFen(parseFen(canadian, fen))).toBe(expected);
});

test.each([
  ['W:W31,55:B1', /character 7: "55" is not a square/],
  ['W:W31,0:B1', /character 7: "0" is not a square/],
  ['W:W31-51:B1', /character 4: "51"/],
  ['W:W31-9999999999:B1', /character 4: "9999999999"/],
  ['W:W31,32:B31', /character 11: square 31 is listed twice/],
  ['W:W31-35,K33:B1', /character 10: square 33 is listed twice/],
  ['W:W31,3x:B1', /character 7: "3x" is not a square/],
  ['W:WQ31:B1', /character 4: "Q31"/],
  ['W:W31,,32:B1', /character 7: "" is not a square/],
  ['W:W31 32:B1', /character 4: "31 32" is not a square/],
  ['W:WK:B1', /character 4/],
  ['W:W50-31:B1', /character 4: the range "50-31" runs backwards/],
  ['[FEN "X:W31:B1"]', /character 7: the side to move/],
  ['?:W31:B1', /side to move/],
  ['W:W31', /both sides/],
  ['', /side to move/],
  ['W:W31:W32', /character 7: White is listed twice/],
  ['W:31:B1', /character 3: a side must start with W or B/],
  ['W:W31,G28:B1', /character 7: .*mid-move/],
  ['W:W31:B1:X5', /character 10: "X5" is not a counter/],
  ['W:W31:B1:H1:H2', /character 13: H is listed twice/],
  ['W:WK31,32:B1:+0+1', /at most 0/],
  [`W:W${'31,'.repeat(5000)}:B1`, /at most 10000 characters/],
  [undefined, /must be a string .*, not undefined/],
  [42, /must be a string .*, not 42/],
])('refuses FEN %#', (fen, message) => {
  expectError(() => parseFen(international, fen), 'invalid-fen', message);
});

test.each([
  ['W:WK31,32:BK5,1:+2+3', 'W:WK31,32:B1,K5:+205+331'],
  ['W:WK31,K33,32:B1:+0+133', 'W:WK31,32,K33:B1:+0+133'],
  ['W:W32:B1:+1+1', 'W:W32:B1'],
])('reads the king runs of %s', (fen, expected) => {
  expect(formatFen(parseFen(frisian, fen))).toBe(expected);
});

test.each([
  ['W:WK31,K33,32:B1:+0+1', /several kings/],
  ['W:WK31,32:B1:+0+132', /White has no king on "32"/],
  ['W:WK31,32:B1:+0+4', /at most 3/],
])('refuses the king runs of %s', (fen, message) => {
  expectError(() => parseFen(frisian, fen), 'invalid-fen', message);
});

test("the counters are a game's, and no part of its position", () => {
  const game = played(international, 'B:WK46,50:BK1,4:H7:F30', '1-6');
  expect([game.toFen(), game.drawCounts[0].pliesLeft]).toEqual(['W:WK46,50:B4,K6', 42]);
});

test('a game never falls back on the start', () => {
  for (const fen of ['', null, 'start']) {
    expectError(() => new Game(english, { fen }), 'invalid-fen');
  }
  expectError(() => parseFen('english', 'B:W21:B1'), 'invalid-argument', 'getVariant');
});

test('a FEN reads back the same on every board, in both styles', () => {
  const boards = fc.record({
    width: fc.oneof(fc.integer({ min: 4, max: 16 }), fc.integer({ min: 11, max: 16 })),
    height: fc.integer({ min: 4, max: 16 }),
    played: fc.constantFrom('a1-color', 'other-color', 'all'),
    numberedFrom: fc.constantFrom('top-left', 'top-right', 'bottom-left', 'bottom-right'),
    notation: fc.constantFrom('numeric', 'algebraic'),
  });
  // These files' letters also mark a king, a side or a piece taken in mid-move.
  const file = fc.oneof(fc.constantFrom(10, 10, 10, 1, 6, 15), fc.nat(15));
  const pieces = fc.array(
    fc.tuple(file, fc.nat(15), fc.constantFrom('W', 'B'), fc.constantFrom('', 'K')),
    { maxLength: 5 },
  );
  check(600, boards, pieces, (options, entries) => {
    const board = createBoard(options);
    const placed = new Map(
      entries.map(([file, rank, ...piece]) => [board.squareAt(file, rank), piece]),
    );
    const side = (color) =>
      [...placed]
        .filter(([square, [owner]]) => square && owner === color)
        .map(([square, [, king]]) => king + square);
    const variant = { ...english, board, layout: { rows: 1 } };
    const position = parseFen(variant, `W:W${side('W')}:B${side('B')}`);
    expect(position.count('white', 'man')).toBe(
      side('W').filter((entry) => entry[0] !== 'K').length,
    );
    for (const squares of ['numeric', 'algebraic', undefined]) {
      const fen = formatFen(position, { squares });
      expect(parseFen(variant, fen).equals(position), fen).toBe(true);
    }
  });
});

test('the Frisian runs come after the counters, and are read in either place', () => {
  const { fen } = played(frisian, 'W:WK43,35:B2:+0+243:H3:F9').toJSON();
  expect(fen).toBe('W:W35,K43:B2:H3:F9:+0+243');
  expect(played(frisian, fen).toFen()).toBe('W:W35,K43:B2:+0+243');
});
