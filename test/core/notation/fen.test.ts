import {
  canadian,
  english,
  formatFen,
  frisian,
  Game,
  international,
  parseFen,
  russian,
} from 'draughtskit';
import { expect, test } from 'vitest';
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
