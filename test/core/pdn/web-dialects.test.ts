import { english, formatFen, formatPdn, international, parseFen, parsePdn } from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { contentOf, lineOf, onlyGame, problemsOf } from '../../support/pdn.js';

const read = (pdn) => onlyGame(pdn, { variant: international });
const codesOf = ({ problems }) => [...new Set(problems.map(({ code }) => code))];
const notesOf = ({ moves }) => moves.flatMap((step) => [...step.commentsBefore, ...step.comments]);
const EXCHANGE = '32-28 19-23 28x19 14x23';
const STRAY = ['stray-text'];
const DOUBT = ['ambiguous-text'];

function expectRewritable(game) {
  expect(contentOf(onlyGame(formatPdn(game)))).toEqual(contentOf(game));
}

describe('replies in brackets', () => {
  test.each([
    ['1. 32-28 (19-23) 2. 28x19 (14x23)', EXCHANGE],
    ['32-28 (19-23) 28x19 (14x23) 37-32 2-0', `${EXCHANGE} 37-32`],
    ['1. 32-28 (19-23)', '32-28 19-23'],
    ['1. 32-28 19-23 2. 28x19 (14x23) 3. 37-32 (10-14) *', `${EXCHANGE} 37-32 10-14`],
    ['[FEN "B:W28,50:B23,1"] 1... (23x32) 2. 50-44 (1-6)', '23x32 50-44 1-6'],
  ])('%j', (pdn, line) => {
    for (const game of [read(pdn), onlyGame(`[GameType "20"] ${pdn}`)]) {
      expect([lineOf(game.moves), game.problems]).toEqual([line, []]);
      expectRewritable(game);
    }
    expect(lineOf(onlyGame(pdn).moves)).toBe(line);
  });

  test('keep their notes, and stand beside real variations', () => {
    const { moves, problems } = read(
      '1. 32-28 (33-28) (19-23! {sharp}) (18-23) 2. 28x19 (14x23) (2... 13x24 3. 37-32 (8-13) 4. 41-37)',
    );
    expect([lineOf(moves), moves[1].glyphs, moves[1].comments, problems]).toEqual([
      EXCHANGE,
      ['!'],
      ['sharp'],
      [],
    ]);
    expect(moves.map(({ variations }) => variations.map(lineOf))).toEqual([
      ['33-28'],
      ['18-23'],
      [],
      ['13x24 37-32 8-13 41-37'],
    ]);
  });

  test.each([
    ['a variation before its move', '1. 32-28 (18-23) 19-23 2. 28x19', '32-28 19-23 28x19'],
    ['what would have followed', '1. 32-28 19-23 2. 28x19 (14x23) 2-0', '32-28 19-23 28x19'],
  ])('%s is no reply', (_, pdn, line) => {
    const game = read(pdn);
    expect([lineOf(game.moves), codesOf(game), notesOf(game).length]).toEqual([
      line,
      ['illegal-move'],
      1,
    ]);
  });
});

describe('a game to a line', () => {
  const linesOf = (pdn) => parsePdn(pdn).map((game) => lineOf(game.moves));

  test.each([
    ['1. 31-26 20-25\n1. 35-30 16-21', ['31-26 20-25', '35-30 16-21']],
    [
      '01.31-26 20-25 {a}\r\n01.35-30 16-21 02.31-26\r\n01.32-28',
      ['31-26 20-25', '35-30 16-21 31-26', '32-28'],
    ],
    ['1) 31-26 20-25 Polish\n1) 35-30', ['31-26 20-25', '35-30']],
    ['1. 31-26\n1. 35-30\n1. 32-28', ['31-26', '35-30', '32-28']],
    ['[GameType "20"]\n1. 31-26 20-25\n1. 35-30 16-21', ['31-26 20-25', '35-30 16-21']],
    ['1. 11-15\n1. 23-19\n2. 8-11', ['11-15 23-19 8-11']],
    ['1. 32-28\n1. ... 19-23\n2. 28x19', ['32-28 19-23 28x19']],
    ['1. 32-28 19-23 /FEN "W:W50:B1"/\n1. 50-44', ['32-28 19-23 50-44']],
  ])('%j', (pdn, lines) => {
    expect(linesOf(pdn)).toEqual(lines);
  });

  test('each may follow its name', () => {
    const games = parsePdn('1. 31-26 20-25\nFrench line 2: 1. 35-30 16-21\n{Third} 1. 32-28');
    expect(games.map(({ comments, moves }) => [comments, moves.length])).toEqual([
      [[], 2],
      [['French line 2:'], 2],
      [['Third'], 1],
    ]);
  });

  test.each([
    '1. 31-26 20-25 1. 35-30 16-21',
    '[Event "A slip for 2."]\n1. 32-28 19-23\n1. 28x19 14x23',
  ])('%j is one game, with a warning', (pdn) => {
    const game = read(pdn);
    expect([game.moves.length, codesOf(game)]).toEqual([4, DOUBT]);
  });
});

describe('prose among the moves', () => {
  test.each([
    'sharp - but sound',
    '– a sharp move',
    'First seen in 1961.',
    '1961.',
    'in 1961 and again in the 2nd round of 12.03.1962.',
    'as in game 2.',
    'worth 1.5 points',
    'He led 1-0 in the match and won 3-1',
    'better than 18-23 here',
    'threatens 23x32 37x28 and more',
    'and not 1... 18-23',
    'controls e5 well',
  ])('%j is kept whole', (prose) => {
    const game = read(`1. 32-28 19-23 ${prose} 2. 28x19 14x23 *`);
    expect([lineOf(game.moves), notesOf(game), codesOf(game)]).toEqual([EXCHANGE, [prose], STRAY]);
    expectRewritable(game);
  });

  test.each([
    ['1. 32-28 played in 1961. 19-23 2. 28x19 14x23', ['played in 1961.']],
    ['1. 32-28 better than 33-28 then 19-23 2. 28x19 14x23', ['better than 33-28 then']],
    ['1. 32-28 not 18-23 but 19-23 2. 28x19 14x23', ['not 18-23 but']],
    ['1. 32-28 then 19-23 rather than 18-23 2. 28x19 14x23', ['then', 'rather than 18-23']],
    ['32-28 not 18-23 19-23 28x19 14x23 won on pages 12-15 *', ['not 18-23', 'won on pages 12-15']],
    ['1. 32-28 19-23 2. 28x19 14x23 Black resigned on move 3. 2-0', ['Black resigned on move 3.']],
  ])('%j', (pdn, notes) => {
    const game = read(pdn);
    expect([lineOf(game.moves), notesOf(game), codesOf(game)]).toEqual([EXCHANGE, notes, STRAY]);
  });

  test('in a variation too', () => {
    const { moves } = read('1. 32-28 (1. 33-28 old - from 1961. 19-23) 19-23');
    const [line] = moves[0].variations;
    expect([lineOf(line), line[0].comments]).toEqual(['33-28 19-23', ['old - from 1961.']]);
  });

  test('two moves that fit alike draw a warning', () => {
    const game = read('1. 32-28 either 17-21 or 20-25 2. 37-32');
    expect([lineOf(game.moves), codesOf(game)]).toEqual([
      '32-28 17-21 37-32',
      [...STRAY, ...DOUBT],
    ]);
  });

  test('an illegal move that the numbers call for is the error', () => {
    expect(problemsOf(read('1. 32-28 good 19-25 2. 31-26')).at(-1)).toBe('error illegal-move 1:15');
  });

  test.each([
    ['resigns 0-2 {Better was 2. 33-29}', 2, 'black'],
    ['resigns 0-2\nBetter was 2. 33-29', 2, 'black'],
    ['the score was 2-0.\n\n2. 38-32 12-18 *', 4, undefined],
  ])('the score in %j', (text, plies, winner) => {
    const [game] = parsePdn(`1. 32-28 18-23 ${text}`);
    expect([game.moves.length, game.winner]).toEqual([plies, winner]);
  });

  test('a result after prose still ends its game', () => {
    const games = parsePdn('1. 32-28 19-23 White resigned 0-2 at once\n1. 33-28 18-23 2. 39-33 *');
    expect(games.map(({ moves, winner }) => [moves.length, winner])).toEqual([
      [2, 'black'],
      [3, undefined],
    ]);
  });
});

describe('a semicolon', () => {
  test.each([
    ['1. 32-28 ; 17-22 is possible\n19-23 2. 28x19 14x23', ['17-22 is possible'], []],
    ['1. 32-28 19-23 ;2. 28x19 is forced {sic\n2. 28x19 14x23', ['2. 28x19 is forced {sic'], []],
    ['1. 32-28\n; 1... 17-22\n19-23 2. 28x19 14x23 ; level', ['1... 17-22', 'level'], []],
    ['1. 32-28; better than 33-28\n19-23 2. 28x19 14x23', ['better than 33-28'], []],
    ['1. 32-28; 19-23; 2. 28x19; 14x23;', [], []],
    ['1. 32-28 19-23 ;\n2. 28x19 14x23', [], []],
    ['1. 32-28 ; 17-22\n19-23 2. 28x19 14x23', ['17-22'], DOUBT],
    ['1. 32-28; 17-22 is possible\n19-23 2. 28x19 14x23', ['17-22 is possible'], DOUBT],
    ['1. 32-28 19-23 ; 2. 28x19 14x23', [], DOUBT],
    ['1. 32-28 ; 19-23\n2. 28x19 14x23', [], DOUBT],
    [
      '1. 32-28 19-23 ; 2. 28x19 14x23 ; les blancs abandonnent 0-2',
      ['les blancs abandonnent'],
      DOUBT,
    ],
    ['1. 32-28 19-23 ; 2. 28x19 14x23 et gagnent 0-2', ['et gagnent'], [...DOUBT, ...STRAY]],
    ['1) 32-28, 19-23; 2)*28×19, 14 x 23 e ganha', ['e ganha'], [...DOUBT, ...STRAY]],
    ['1. 32-28 (1. 33-28 ; also good) 19-23 2. 28x19 14x23', [], []],
    [
      '1. 32-28 sharp ; 17-22 is possible\n19-23 2. 28x19 14x23',
      ['sharp', '17-22 is possible'],
      STRAY,
    ],
    ['1. 32-28 ; {see} 17-22 too\n19-23 2. 28x19 14x23', ['{see} 17-22 too'], []],
  ])('in %j', (pdn, notes, codes) => {
    const game = read(pdn);
    expect([lineOf(game.moves), notesOf(game), codesOf(game)]).toEqual([EXCHANGE, notes, codes]);
    expectRewritable(game);
  });

  test('leaves the result that ends its game', () => {
    const game = read('1. 32-28, 19-23; brancas abandonam 0-2\n');
    expect([notesOf(game), game.winner]).toEqual([['brancas abandonam'], 'black']);
  });

  test('hides a tag only at the start of a line', () => {
    const game = read('; [Round "0"]\n[Event "a"]; [Site "b"];\n1. 32-28');
    expect([game.tags, game.comments, game.problems]).toEqual([
      { Event: 'a', Site: 'b' },
      ['[Round "0"]'],
      [],
    ]);
  });
});

test.each([
  ['W:B:W22,K30:B9', 'B:W22,K30:B9'],
  ['B:W:W22:B9:H0:F1', 'W:W22:B9'],
  ['W:B:W22:B', 'B:W22:B'],
  ['W:B:W22', 'W:W22:B'],
  ['W:B:W22:H0', 'W:W22:B'],
])('the FEN %s is %s', (fen, plain) => {
  const starts = [`[FEN "${fen}"]`, fen].map((pdn) => onlyGame(pdn, { variant: english }).start);
  expect([parseFen(english, fen), ...starts].map((each) => formatFen(each))).toEqual(
    Array(3).fill(plain),
  );
});

test.each(['1. d4-d6-b6x b7-b5x', '1. d4-d6-b6x! b7-b5x\n', '1. d4-b6x, b7-b5x 0-1'])(
  'MindSports’ captures, %j',
  (moves) => {
    const game = onlyGame(`[Variant "Dameo"] [FEN "W:Wd4,h1:Bd5,c6,b7,b8"] ${moves}`);
    expect([lineOf(game.moves), game.problems]).toEqual(['d4xd6xb6 b7xb5', []]);
  },
);

describe('the destination alone', () => {
  test.each(['1. e5 g7', '1. :e5! g7.', '1.\u04355 (g7)', '1. c3:e5 g7 *'])('%j', (moves) => {
    const game = onlyGame(`[FEN "W:Wc3:Bd4,h8"] ${moves}`);
    expect([game.variant.id, lineOf(game.moves), codesOf(game)]).toEqual([
      'russian',
      'c3xe5 h8-g7',
      ['assumed-variant'],
    ]);
    expectRewritable(game);
  });

  test('tells no variant from the usual start', () => {
    expect(onlyGame('1. d4 e5 *')).toMatchObject({ variant: undefined, unread: '1. d4 e5' });
    expect(lineOf(onlyGame('[GameType "25"] 1. h4 a5').moves)).toBe('g3-h4 b6-a5');
  });

  test('is settled by later moves, or reported', () => {
    const solve = (moves) => onlyGame(`[GameType "25"] [FEN "W:Wc3,e3:Bh8"] ${moves}`);
    expect(lineOf(solve('1. d4 g7 2. b4').moves)).toBe('e3-d4 h8-g7 c3-b4');
    expect(['1. d4', '1. h4'].flatMap((moves) => problemsOf(solve(moves)))).toEqual([
      'error ambiguous-move 1:41',
      'error illegal-move 1:41',
    ]);
  });
});

test.each([
  ['11-15 22-18', {}, /^Read as english, but it also fits .*pool/, /^to choose, .*variant option$/],
  ['[Variant "custom:mine"] 32-28', {}, /"mine", but does not hold its rules$/, /variant option$/],
  ['[Event "a"] 1. 32-23', {}, /^"32-23" is not a first move in any variant$/, /GameType/],
  ['[GameType "20"] 1. 32-28', { maxGameLength: 20 }, /longer than 20 characters/, /maxGameLength/],
  ['[GameType "20"] 32-28 (33-28)', { maxVariationDepth: 0 }, /nested/, /maxVariationDepth/],
])('the problem of %j has its cause and its advice apart', (pdn, options, cause, advice) => {
  const [problem] = onlyGame(pdn, options).problems;
  expect(problem).toMatchObject({
    cause: expect.stringMatching(cause),
    advice: expect.stringMatching(advice),
    message: `${problem.cause}; ${problem.advice}`,
  });
  expect(problem.cause).not.toMatch(/option|max[A-Z]/);
});

test('the cause of an illegal move names it once', () => {
  const [{ cause, advice }] = read('1. 32-28 19-23 2. 33-29').problems;
  expect([cause, advice]).toEqual([
    '33-29 is not allowed: a capture is compulsory (28x19)',
    undefined,
  ]);
});
