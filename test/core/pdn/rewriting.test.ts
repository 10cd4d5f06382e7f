import { defineVariant, formatPdn, gameFromPdn, parsePdn, russian } from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { expectError } from '../../support/helpers.js';
import { contentOf, onlyGame } from '../../support/pdn.js';
import { faultsOf } from '../../support/strict-pdn.js';

const rewrite = (pdn, format) => formatPdn(parsePdn(pdn), format);
const movetextOf = (pdn) => pdn.trim().split('\n').at(-1);

describe('a guess at the variant', () => {
  const OPEN = '1. c3-d4 *\n';
  // Only in Czech does a king fly while a man may not capture backwards, here on c3.
  const CZECH = '[FEN "W:Wd4,Kg1:Bc3,h8"] 1. g1-e3 *\n';
  const idsOf = (pdn) => parsePdn(pdn).map(({ variant }) => variant.id);

  test('follows the games before it and after it', () => {
    expect(idsOf(OPEN)).toEqual(['russian']);
    expect(idsOf(OPEN + CZECH + OPEN)).toEqual(['czech', 'czech', 'czech']);
    expect(idsOf('[GameType "28"] 1. 10-14 *\n1. 10-14 *')).toEqual(['portuguese', 'portuguese']);
  });

  test('waits for 100 games at most', () => {
    const ids = idsOf(OPEN.repeat(150) + CZECH);
    expect([ids.length, ids[49], ids[50]]).toEqual([151, 'russian', 'czech']);
  });

  test('is what a slip leads to, in a file of another variant', () => {
    // Black must capture in English, but need not under every numbering.
    const written = rewrite(
      '[GameType "21"] 1. 9-13 *\n[GameType "21"] 1. 9-14 *\n1. 11-15 22-18 2. 9-13 *',
    );
    expect(written.match(/GameType/g)).toHaveLength(2);
  });

  test('is not written, where a proof is', () => {
    expect(rewrite(OPEN + CZECH).match(/\[GameType.*/g)).toEqual(['[GameType "29"]']);
  });

  test.each(['1. 22-18 11-15 2. 18x11 8x15 2-0', '1. c3-d4 1-1', '1. 11-15 22-18 2. 9-19 *'])(
    'leaves %s as it was',
    (pdn) => {
      const written = rewrite(pdn, { terminator: 'result' });
      expect([movetextOf(written), /GameType|FEN/.test(written)]).toEqual([
        pdn.replace('2. 9-19', '9-19'),
        false,
      ]);
    },
  );
});

describe('a name that is not known', () => {
  test.each(['[GameType "25"] ', ''])('is kept beside %j', (type) => {
    const written = rewrite(`${type}[Variant "Stavropol"] 1. c3-d4 *`);
    expect([written.includes('[Variant "Stavropol"]'), written.includes('GameType')]).toEqual([
      true,
      type !== '',
    ]);
    expect(gameFromPdn(written).toPdn()).toContain('[Variant "Stavropol"]');
  });

  test("is kept where a user's variant needs the tag", () => {
    const variant = defineVariant({ ...russian, id: 'mine' });
    expect(
      onlyGame(formatPdn(parsePdn('[Variant "Stavropol"] c3-d4', { variant })), { variant }).tags,
    ).toEqual({
      Variant: 'custom:mine',
      HouseRules: expect.any(String),
      VariantName: 'Stavropol',
    });
  });
});

test.each([
  ['[FEN "W:W45:B1"] 41. 45-40 1-6 42. 40-34', '41. 45-40 1-6 42. 40-34 *'],
  ['[FEN "B:W45:B1"] 41... 1-6 42. 45-40', '41... 1-6 42. 45-40 *'],
  ['32-28 /FEN "W:W45:B1"/ 41. 45-40', '1. 32-28 /FEN "W:W45:B1"/ 41. 45-40 *'],
  ['1. 32-28 ({better} 1. 33-28)', '1. 32-28 ({better} 1. 33-28) *'],
  [
    '1. {first} 32-28 {on it} 1... {then} 19-23',
    '{\tfirst} 1. 32-28 {on it} {\tthen} 1... 19-23 *',
  ],
])('%s is written to the standard, and reads back the same', (pdn, movetext) => {
  const game = onlyGame(`[GameType "20"] ${pdn}`);
  const written = formatPdn(game);
  expect([movetextOf(written), faultsOf(written), written.includes(':F')]).toEqual([
    movetext,
    [],
    false,
  ]);
  expect(contentOf(onlyGame(written))).toEqual(contentOf(game));
});

test.each([
  ['32-28 $14 !', '32-28! $14'],
  ['32-28! ?', '32-28! $2'],
  ['32-28!? (??) !!!', '32-28!? $4 $3 $1'],
])('%s has one strength', (marked, written) => {
  expect(movetextOf(rewrite(`[GameType "20"] ${marked}`))).toBe(`1. ${written} *`);
});

test.each([
  ['[GameType "21"] [Result "2-0"]', '1-0'],
  ['[GameType "25"] [Result "1-1"]', '1/2-1/2'],
  ['[GameType "20"] [Result "0-1"]', '0-2'],
  ['[GameType "20"] [Result "½-½"]', '1-1'],
  ['[GameType "20"] [Result "-"]', '*'],
  ['[GameType "40"] [ResultFormat "Delfts"] [Result "2-0"]', '2-0'],
])('%s is scored %s', (pdn, score) => {
  expect([onlyGame(rewrite(pdn)).tags.Result, faultsOf(rewrite(pdn))]).toEqual([score, []]);
});

test.each([
  ['[GameType "25"] c3-d4', 'numeric', '25,W,8,8,N2,0'],
  ['[GameType "20"] 32-28', 'algebraic', '20,W,10,10,A0,0'],
  ['[GameType "21"] 11-15', 'algebraic', '21,B,8,8,A3,0'],
  ['[GameType "22"] 21-17', 'algebraic', '22,W,8,8,A0,1'],
  ['[GameType "22"] 21-17', 'numeric', '22'],
])('%s in %s squares states %s', (pdn, squares, type) => {
  expect(onlyGame(rewrite(pdn, { squares })).tags.GameType).toBe(type);
});

test('a damaged game with no tags is still a game once written', () => {
  const again = parsePdn(rewrite('1. 11-19 *\n\n1. 11-15 *\n\n1. 12-20 *'));
  expect(again.map(({ unread }) => unread)).toEqual(['1. 11-19', '', '1. 12-20']);
});

describe('commands', () => {
  const game = onlyGame(
    '[GameType "20"] 32-28 {[%cal G3228] [%clk 0:09] good [%cal R3328]} {[%clk 0:08]}',
  );
  const [move] = game.moves;
  const edited = (change) =>
    onlyGame(formatPdn({ ...game, moves: [{ ...move, ...change }] })).moves[0];

  test('are all read', () => {
    expect(move.commands).toEqual({ cal: 'G3228,R3328', clk: '0:08' });
  });

  test.each([
    [{}, move.comments],
    [
      { commands: { ...move.commands, cal: 'B3127' } },
      ['[%cal B3127] [%clk 0:09] good', '[%clk 0:08]'],
    ],
    [{ commands: { emt: '0:01' } }, ['[%emt 0:01]', 'good']],
    [{ commands: {} }, ['good']],
    [{ comments: [] }, []],
    [{ comments: ['[%clk 0:05]'], commands: {} }, ['[%clk 0:05]']],
  ])('follow the edit %j', (change, comments) => {
    expect(edited(change).comments).toEqual(comments);
  });

  test('cannot break out of their brackets', () => {
    expectError(() => edited({ commands: { a: 'x] [%b' } }), 'invalid-argument', 'brackets');
    expectError(() => edited({ commands: { 'a b': 'x' } }), 'invalid-argument', 'name');
    expect(edited({ commands: { a: '} 1-0' } }).commands).toEqual({ a: '} 1-0' });
  });
});

test.each([
  '1. {a} 32-28 *',
  '1. 32-28 ! *',
  '1. 32-28 $14! *',
  '1. 32-28 2-0',
  '1. 01-06 *',
  '1. 32-28 () *',
  '*',
  '[GameType "21"] [Result "2-0"] *',
  '[GameType "25"] 1. 22-18 *',
  '[GameType "25"] 1. c3:e5 *',
  '[event "a"] *',
])('the strict checker refuses %s', (pdn) => {
  expect(faultsOf(pdn)).not.toEqual([]);
});
