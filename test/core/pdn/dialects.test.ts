import {
  formatFen,
  formatPdn,
  Game,
  international,
  parseFen,
  parseMove,
  parsePdn,
  russian,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../../support/helpers.js';
import { contentOf, lineOf, onlyGame, problemsOf } from '../../support/pdn.js';

const codesOf = (game) => game.problems.map(({ code }) => code);
const TURNED = ['assumed-orientation'];
const RUSSIAN = 'c3-d4 f6-g5 d4-c5 b6xd4 e3xc5';
const PORTUGUESE = '10-14 23-19 14x23 28x19';

test.each([
  ['[Variant "Pool"] 1. 24-19 11-15', 'pool', '9-14 22-18', TURNED],
  ['[GameType "21"] [P1 "a"] 1. 24-19 11-15', 'english', '9-14 22-18', TURNED],
  [
    '[GameType "23"] [Variant "American checkers"] 1. 24-19',
    'english',
    '9-14',
    ['assumed-variant', ...TURNED],
  ],
  ['[P1 "a"][P2 "b"][Variant "Spanish"] 1. e3-d4 b6-c5', 'spanish', '11-14 21-18', TURNED],
  ['[Variant "Portuguese"] 1. e3-d4 b6-c5', 'portuguese', '11-14 21-18', TURNED],
  ['[GameType "25"] 1.cd4 fg5 2.dc5 b:d4 3.e:c5', 'russian', RUSSIAN, []],
  ['[GameType "25"] 1.\u0441d4 f-g5 2.D\u04215 bxd4 3.\u04353:\u04415', 'russian', RUSSIAN, []],
  ['1.cd4 fg5 2.dc5 b:d4 3.e:c5', 'russian', RUSSIAN, ['assumed-variant']],
  ['[GameType "28"] 1.*10-14, 23-19; 2.14x23, 28x19;', 'portuguese', PORTUGUESE, []],
  ['[GameType "28"] 1) * 10-14, *23-19; 2)14x23 (2) 14x23), 28x19.', 'portuguese', PORTUGUESE, []],
  ['[GameType "20"] [FEN "?"] 1. 32-28', 'international', '32-28', []],
  [
    '[GameType "20"] 3\u200b2\u2060-\u200d28 19\u00ad23 28\u00adx19\ufeff 1\u200c4x23',
    'international',
    '32-28 19-23 28x19 14x23',
    [],
  ],
  [
    '[GameType "20"] 32-28 % good\u2028 19-23 % too\u2029 28x19',
    'international',
    '32-28 19-23 28x19',
    [],
  ],
])('%j', (pdn, id, line, codes) => {
  const game = onlyGame(pdn);
  expect([game.variant.id, lineOf(game.moves), codesOf(game)]).toEqual([id, line, codes]);
  expect(contentOf(onlyGame(formatPdn(game)))).toEqual(contentOf(game));
});

test('on a turned board, the first score is still that of the side that starts', () => {
  expect(onlyGame('[Variant "Pool"] 1. 24-19 1-0').winner).toBe('black');
});

test('Cyrillic files are read from Windows-1251', () => {
  const bytes = Buffer.from('[GameType "25"]\n1.\xf1d4 fg5 2.d\xf15 b:d4 3.\xe5:\xf15', 'latin1');
  expect(lineOf(onlyGame(bytes).moves)).toBe(RUSSIAN);
});

test('a bracket still closes a variation that ends in a number', () => {
  const game = onlyGame('[GameType "20"] 1. 32-28 (see game 2) 19-23');
  expect(lineOf(game.moves)).toBe('32-28 19-23');
});

describe('short notation', () => {
  const FORK = 'W:Wc3,c5:Bd4,h8';

  test.each([
    [undefined, 'cd4', 'c3-d4'],
    [undefined, '\u04413-d4', 'c3-d4'],
    [undefined, ' C-D\u200b4', 'c3-d4'],
    [FORK, 'c:e5', 'c3-e5'],
    ['W:Wc3:Bd4,f6', 'c:\u04355:g7', 'c3-e5-g7'],
  ])('is typed as %s %s', (fen, text, route) => {
    const { path } = new Game(russian, { fen }).play(text);
    expect(path.map(russian.board.name).join('-')).toBe(route);
  });

  test.each([
    ['W:WKc3,Kc5:Bh2', 'cd4', 'ambiguous'],
    [FORK, 'cb6', 'capture-required'],
    [FORK, 'ab4', 'no-piece'],
    [FORK, 'ch2', 'unreachable'],
    [FORK, 'cd9', 'malformed'],
  ])('in %s, %s is %s', (fen, text, code) => {
    expect(errorOf(() => parseMove(parseFen(russian, fen), text)).code).toBe(code);
  });

  test('in PDN, it is settled by later moves or reported', () => {
    const read = (moves) => onlyGame(`[GameType "25"] [FEN "W:WKc3,Kc5:Bh2,h6"] ${moves}`);
    expect(lineOf(read('cd4 hg5 c5-a7').moves)).toBe('c3-d4 h6-g5 c5-a7');
    expect([codesOf(read('cd4')), codesOf(read('ab4'))]).toEqual([
      ['ambiguous-move'],
      ['illegal-move'],
    ]);
  });
});

test.each([
  ['1+ - 1-', 'Plus draw'],
  ['1- - 1+', 'Plus draw'],
  ['1 1/2 - 1/2', 'Delfts'],
  ['1/2 - 1 1/2', 'Delfts'],
  ['1.01-0.99', 'Goes'],
  ['0.50-1.50', 'Goes'],
])('the score %s ends a game as a draw', (score, format) => {
  const games = parsePdn(`1. 32-28 ${score} 1. 33-29 *`, { variant: international });
  expect(games).toMatchObject([{ result: score, winner: null, problems: [] }, { problems: [] }]);
  const again = onlyGame(formatPdn(games[0], { terminator: 'result' }));
  expect([again.tags.Result, again.tags.ResultFormat, again.problems]).toEqual([score, format, []]);
});

describe('a list of bare FENs', () => {
  test('gives a record for each, with its remark', () => {
    const list =
      'Problems\nW:W31,32:B19,20\nB:W31, 32:BK50. ; White wins, just\n\n"w:w46:b5" {quiet}\nProblem 4\nW:W28:B23 1. 28x19\nW:W99:B1';
    const games = parsePdn(list, { variant: international });
    expect(
      games.map((game) => [
        game.start && formatFen(game.start),
        game.comments,
        game.moves.length,
        problemsOf(game),
      ]),
    ).toEqual([
      ['W:W31,32:B19,20', [], 0, ['warning stray-text 1:1']],
      ['B:W31,32:BK50', ['White wins, just'], 0, []],
      ['W:W46:B5', ['quiet'], 0, ['warning stray-text 6:1']],
      ['W:W28:B23', [], 1, []],
      [undefined, [], 0, ['error invalid-fen 8:1']],
    ]);
  });

  test('takes its board from the entries that show it', () => {
    const games = parsePdn('W:W31,32:B19,20\nW:W46:B5');
    expect(games.map(({ variant }) => variant.id)).toEqual(['international', 'international']);
    expect(formatPdn(games)).toBe('[FEN "W:W31,32:B19,20"]\n\n*\n\n[FEN "W:W46:B5"]\n\n*\n');
  });

  test('may follow a header', () => {
    expect(onlyGame('[GameType "20"]\nW:W28:B23\n1. 28x19').moves).toHaveLength(1);
  });
});
