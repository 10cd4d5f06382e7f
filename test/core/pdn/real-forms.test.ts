import { english, international, parsePdn } from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { fixture } from '../../support/helpers.js';
import { lineOf, onlyGame, problemsOf } from '../../support/pdn.js';

const read = (pdn) => onlyGame(pdn, { variant: international });

describe('ordinary forms read like clean ones', () => {
  test.each([
    '1.32-28 19-23 2.28x19 14x23 3.37-32 9-14',
    '32-28 19-23 28x19 14x23 37-32 9-14 *',
    '01. 32-28 19-23 02. 28x19 14x23 03. 37-32 09-14',
    '1. 32 - 28 19 -23 2. 28 x 19 14x23 3. 37-\n32 9- 14',
    '1. 32–28\u00a019−23 2.\u00a028×19 14X23 3. 37—32 9‑14',
    '1. 32x28 19-23 2. 28-19 14:23 3. 37-32 9-14 -',
    '1. 3228 1923 2. 2819 1423 3. 3732 914',
    '1 32-28 19-23 2 28x19 14x23 3 37-32 9-14.',
    '1. 32-28 1... 19-23 2. 28x19 2. ... 14x23 3. 37-32 3… 9-14',
    '1. 32-28, 19-23; 2. 28x19,\t14x23\\r\n3. 37-32 9-14*\x1a',
    '1. D4-E5 g7f6 2. e5xg7 h8xf6 3. c3-d4 g9-h8',
    '\ufeff1. 32-28 19-23\r2. 28x19 14x23\r\n3. 37-32 9-14 1-0 *',
  ])('%j', (pdn) => {
    const game = read(pdn);
    expect([lineOf(game.moves), game.problems]).toEqual(['32-28 19-23 28x19 14x23 37-32 9-14', []]);
  });

  test.each([
    ['[Event   "a b" ]', 'a b'],
    ['[ Event"a b"]', 'a b'],
    ['[[Event "a b"]]', 'a b'],
    ['Event "a b"]', 'a b'],
    ['[Event "a b"', 'a b'],
    ['[Event “a b”]', 'a b'],
    ['[Event „a b“]', 'a b'],
    ["[Event 'a b']", 'a b'],
    ['[Event a b]', 'a b'],
    ['[Event "a\nb"]', 'a b'],
    ['[Event]', ''],
    ['[Event\n"a b"]', 'a b'],
    ['[Event "the "big" one"]', 'the "big" one'],
    ['[Event "a “b”] c"]', 'a “b”] c'],
    ['[Event "C:\\new\\"]', 'C:\\new\\'],
    ['[Event "a \\\\ \\"b\\"] {c} %d"]', 'a \\ "b"] {c} %d'],
    ['[Event "Caf&#x00e9; &#233; &#9999999;"]', 'Café é &#9999999;'],
    ['[Event "a"] [Event "a"]', 'a'],
  ])('the tag %j', (tag, value) => {
    const game = read(`${tag}\n[Round "1"]\n1. 32-28`);
    expect([game.tags, game.moves.length, game.problems]).toEqual([
      { Event: value, Round: '1' },
      1,
      [],
    ]);
  });

  test('translated tags are understood, and kept as written', () => {
    const game = onlyGame('[Type de jeu "40"] [R&#x00e9;sultat "0-2"] 32-28');
    expect([game.variant.id, game.winner, Object.keys(game.tags)]).toEqual([
      'frisian',
      'black',
      ['Type de jeu', 'Résultat'],
    ]);
    expect(onlyGame('[Risultato "1-0"] 21-17 12-15').winner).toBe('white');
  });

  test('a star is a strength, braces may nest, and a result may close a variation', () => {
    const { moves, problems } = read('1. 32-28* {a {b} c} 19-23 (18-23 1-0 $1) {:-{} 2. 28x19');
    expect(moves).toMatchObject([
      { glyphs: ['$7'], comments: ['a {b} c'] },
      { variations: [[{ comments: ['1-0'] }]] },
      { commentsBefore: [':-{'] },
    ]);
    expect(problems).toEqual([]);
  });

  test('a score such as 4-6 ends a game only if the Result tag says so', () => {
    expect(read('[Result "4-6"] 1. 32-28 4-6')).toMatchObject({
      result: '4-6',
      winner: undefined,
      unread: '',
      problems: [],
    });
    expect(problemsOf(read('[Result "*"] 1. 32-28 4-6'))).toEqual(['error illegal-move 1:23']);
  });
});

describe('captures', () => {
  const FORK = '[FEN "W:WK4:B13,20,32,37"]';

  test.each(['29x8', '29x22x15x8', '29x15x8', '29-8', '29x22 22x15 2. 15x8', '29x22x15 15x8'])(
    '%s',
    (text) => {
      const game = onlyGame(`[FEN "W:W29:B25,18,11,1"] 1. ${text} 1-5`, { variant: english });
      expect([lineOf(game.moves), game.problems]).toEqual(['29x22x15x8 1-5', []]);
    },
  );

  test('a partial route settles a fork', () => {
    expect(lineOf(read(`${FORK} 4x42x15`).moves)).toBe('4x31x42x15');
    expect(problemsOf(read(`${FORK} 4x42x31x15`))).toEqual(['error illegal-move 1:28']);
  });

  test('a capture may return to its start', () => {
    expect(read('[FEN "W:W32:B17,18,27,28"] 32x32').moves[0].move.captures).toHaveLength(4);
  });

  test.each([
    ['32-38', '4x31x42x15'],
    ['37-41', '4x27x38x15'],
  ])('%s settles an ambiguous one', (reply, route) => {
    expect(lineOf(read(`${FORK} 1. 4x15 ${reply}`).moves)).toBe(`${route} ${reply}`);
  });

  test('it may be settled much later, even in a game that then goes wrong', () => {
    const game = read(`[FEN "W:WK4:B13,20,32,37,1"] 1. 4x15 1-6 2. 15-4 6-11 3. 4-15 37-41 4. 1-2`);
    expect([lineOf(game.moves).split(' ')[0], game.moves.length, game.unread]).toEqual([
      '4x27x38x15',
      6,
      '1-2',
    ]);
  });

  test('one that stays open names its candidates', () => {
    expect(read(`${FORK} 1. 4x15 2-0`).problems).toMatchObject([
      {
        severity: 'error',
        code: 'ambiguous-move',
        message: expect.stringContaining('4x27x38x15 or 4x31x42x15'),
      },
    ]);
  });
});

describe('where games end', () => {
  test.each([
    ['terminators alone', '32-28 * 33-29 19-23 1-0 1. 31-26 0-2', [1, 2, 1]],
    [
      'a header after moves',
      '[Event "a"] 1. 32-28 [Event "b"] 1. 33-29 19-23 2.\n[White "c"] 1. 31-26',
      [1, 2, 1],
    ],
    [
      'records with no moves',
      '[Event "a"] [Round "1"]\n\n[Round "2"] [Event "b"]\n[Round "3"] [Event "c"] * [Event "d"] 1. 0-2',
      [0, 0, 0, 0],
    ],
    ['a double-spaced header', '[Event "a"]\n\n[Round "1"]\n\n1. 32-28', [1]],
    ['a game with no tags after one with them', '[Event "a"] 32-28 * 33-29 19-23 *', [1, 2]],
    ['an empty text', ' \n', []],
  ])('%s', (_, pdn, lengths) => {
    const games = parsePdn(pdn, { variant: international });
    expect([games.map(({ moves }) => moves.length), games.flatMap(problemsOf)]).toEqual([
      lengths,
      [],
    ]);
  });

  test('comments between games go to the nearer one', () => {
    const [first, second] = parsePdn(
      '[Event "a"] 32-28 1-0 {resigned}\n\n{next}\n[Event "b"] 33-29 *\n{the end}',
    );
    expect([first.moves[0].comments, second.comments, second.moves[0].comments]).toEqual([
      ['resigned'],
      ['next'],
      ['the end'],
    ]);
  });

  test.each([
    'Club games, round 1-3 (draft',
    '2024 Club games',
    '1. Bundesliga',
    '12-03-2024',
    '=====',
    'Sent: Mon, 1 Jan 10:15 +0100\nTo: "A" <a@example.org>',
  ])('the title %j is reported, and costs nothing', (title) => {
    for (const header of ['[Event "a"]\n', '']) {
      const game = read(`${title}\n\n${header}1. 32-28 19-23 *`);
      expect([
        game.moves.length,
        new Set(game.problems.map(({ severity, code }) => `${severity} ${code}`)),
      ]).toEqual([2, new Set(['warning stray-text'])]);
    }
  });
});

describe('damage', () => {
  const [doubled, unclosed, illegal, ...others] = parsePdn(fixture('pdn/damaged.pdn'));

  test('costs no other game, and each piece is reported at its place', () => {
    expect([doubled, unclosed, illegal, ...others].map(problemsOf)).toEqual([
      ['warning stray-text 1:1', 'warning stray-text 2:1', 'warning stray-text 8:41'],
      ['error unclosed-comment 12:10'],
      ['error illegal-move 16:19', 'warning stray-text 18:1'],
    ]);
  });

  test('loses no text', () => {
    expect([doubled.moves[4].comments, unclosed.moves[0].comments]).toEqual([
      ['Whiteran out of time'],
      ['never closed 19-23'],
    ]);
    expect([lineOf(illegal.moves), illegal.unread, illegal.winner]).toEqual([
      '32-28 19-23',
      '33-29 {a slip} 23x32',
      null,
    ]);
    expect(illegal.problems[0].message).toBe(
      'Illegal move "33-29": 33-29 is not allowed: a capture is compulsory (28x19)',
    );
  });

  test.each([
    ['1. 32-28 19-2B', 1, ['error illegal-move 1:10']],
    ['1. 32-28 l9-Z3 2. 28x19', 1, ['error unreadable-move 1:10']],
    ['1. 32-28 19-53', 1, ['error unreadable-move 1:10']],
    ['1. 32-28 19-23 2. - 28x19', 2, ['error unreadable-move 1:19']],
    ['1. - - 2. - - 1/2-1/2', 0, ['error unreadable-move 1:4']],
    ['1. 32-28 (1. 33-28 19-23 *', 1, ['error unclosed-variation 1:10']],
    ['1. 32-28 ) } . 19-23 [sic] *', 2, ['warning stray-text 1:10', 'warning stray-text 1:22']],
    ['1. (33-28) 32-28', 1, ['warning stray-text 1:4']],
    ['[Event "a] 1. 33-29\n1. 32-28', 1, ['warning damaged-tag 1:1']],
    ['[Event "a"] [Event "b"] 32-28', 1, ['warning repeated-tag 1:13']],
    ['[Result "0-1"] 32-28 1-0', 1, ['warning result-conflict 1:22']],
    ['[Result "0-2"] [FEN "W:W28:B23"] 28x19', 1, ['warning result-conflict 1:1']],
    ['[FEN "W:W99:B1"] 1. 32-28', 0, ['error invalid-fen 1:1']],
    ['32-28 /FEN "X"/ 19-23', 1, ['error invalid-fen 1:7']],
  ])('%j', (pdn, moves, problems) => {
    const game = read(pdn);
    expect([game.moves.length, problemsOf(game)]).toEqual([moves, problems]);
  });

  test('a move after the game is won is illegal', () => {
    expect(onlyGame('[GameType "96"] [FEN "W:W7:B30"] 7-1 30-35').problems[0].message).toMatch(
      /already won/,
    );
  });
});

describe('damage that could hide a move, a tag or a game', () => {
  const summary = (pdn) =>
    parsePdn(pdn, { variant: international }).map(({ tags, moves, problems }) => [
      Object.values(tags).join(),
      moves.length,
      ...problems.map(({ severity, code }) => `${severity} ${code}`),
    ]);
  const STRAY = 'warning stray-text';

  test.each([
    ['1. 32-28 {good 19-23 2. 28x19 14x23 {forced} *', [['', 1, 'warning unclosed-comment']]],
    ['1. 32-28 {see\n[Event "quoted"] 1. 33-28} 19-23', [['', 2, 'warning unclosed-comment']]],
    [
      '[Event "a"] 32-28 {good * [Event "b"] 33-28 {ok} 18-23 *',
      [
        ['a', 1, 'error unclosed-comment'],
        ['b', 2],
      ],
    ],
    [
      '[Event "a"] 32-28 *\n\n{ Part two\n\n[Event "b"] 33-28 *',
      [
        ['a', 1],
        ['b', 1, 'warning unclosed-comment'],
      ],
    ],
    [
      '[Event "a"]\n1. 32-28 19-23\n\n1. 31-27 *',
      [
        ['a', 2],
        ['', 1],
      ],
    ],
    [
      '1. 32-28 19-23*\n\n{next} 1. 31-27 *',
      [
        ['', 2],
        ['', 1],
      ],
    ],
    ['1. 32-28\n\n/FEN "W:W50:B1"/\n\n1. 50-44', [['', 2]]],
    ['[White "a"] (NED 2450)\n[Black "b"]\n.\n[Round "1"]\n1. 32-28', [['a,b,1', 1, STRAY, STRAY]]],
    ['> [White "a"]\n> [Black "b"]\n> 1. 32-28', [['a,b', 1, STRAY, STRAY, STRAY]]],
    ['[Event "a] [Round "1"] 32-28', [['a,1', 1, 'warning damaged-tag']]],
    ['[Site "C:\\games\\"] [Event "a"[Round "1"] 32-28', [['C:\\games\\,a,1', 1]]],
    ['1. 32-28 (-', [['', 1, 'error unclosed-variation']]],
    ['[Result "4-6"] 1. 32-28 4-6 (33-28)', [['4-6', 1]]],
    ['1. 32-28!* 19-23', [['', 2]]],
    ['1. 32-28 * 19-23 2. 28x19', [['', 1, 'error stray-text']]],
    ['1. 32-28 19-23 led 1-0 in the match 2. 28x19 0-2', [['', 3, STRAY]]],
    [
      '[Event "a"] 1. 32-28\n\nProblem 1923, 3 May\n\n[Event "b"]',
      [
        ['a', 1, STRAY],
        ['b', 0],
      ],
    ],
    ['31-26 May\n[Event "a"]', [['a', 0, STRAY]]],
  ])('%j', (pdn, expected) => {
    expect(summary(pdn)).toEqual(expected);
  });

  test('moves after a result are kept, and a score in a title is no result', () => {
    expect(read('1. 32-28 * 19-23 2. 28x19').unread).toBe('19-23 2. 28x19');
    expect(read('1. 32-28 *\n\n1-0 Home - Away').winner).toBeUndefined();
  });
});
