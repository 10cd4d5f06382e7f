import {
  brazilian,
  defineVariant,
  english,
  Game,
  gameFromBallot,
  GameTree,
  international,
  italian,
  parsePdn,
  pool,
  russian,
  suicide,
  treeFromPdn,
  variantFromJSON,
} from 'draughtskit';
import { createOpeningNames, openingNames, openingOf, twoMove } from 'draughtskit/openings';
import { describe, expect, test } from 'vitest';
import { expectError, played } from '../support/helpers.js';

const nameAfter = (variant, moves, names = openingNames) =>
  names.openingOf(played(variant, undefined, moves))?.name;

describe('openingOf', () => {
  test('gives the last named position, of any kind of game', () => {
    const pdn = '[GameType "21"] 1. 11-15 23-19 (1... 22-18) 2. 8-11 22-17 3. 4-8 17-13 *';
    const tree = treeFromPdn(pdn);
    const games = [parsePdn(pdn)[0], tree, tree.mainLine()[5], tree.mainLine()[5].toGame()];
    expect(games.map(openingOf)).toEqual(Array(4).fill({ name: 'Old Fourteenth', ply: 5 }));
    expect(openingOf(tree.mainLine()[3])).toEqual({ name: 'Old Faithful', ply: 1 });
    expect(openingOf(tree.mainLine()[0].children[1])).toEqual({ name: 'Single Corner', ply: 2 });
    for (const unnamed of [tree.root, new GameTree(english), new Game(english)]) {
      expect(openingOf(unnamed)).toBeUndefined();
    }
  });

  test('goes by position, with the side to move', () => {
    expect(nameAfter(english, '9-14 22-17 11-15 23-19 5-9')).toBe('Fife');
    const pieces = 'W18,21,23-32:B1-10,12,15';
    expect(openingOf(played(english, `B:${pieces}`, '15x22'))).toEqual({
      name: 'Single Corner',
      ply: 0,
    });
    expect(openingOf(played(english, `W:${pieces}`))).toBeUndefined();
  });

  test('gives native names', () => {
    expect(openingOf(played(russian, undefined, 'c3-d4 b6-a5 d4-c5'))).toEqual({
      name: 'Stake',
      native: 'Кол',
      ply: 3,
    });
    expect(nameAfter(international, '32-28 18-23')).toBe('Chefneux Opening');
  });

  test('names a ballot, also after saving', () => {
    expect(openingOf(gameFromBallot(6))).toEqual({ name: 'Inferno', ply: 3 });
    expect(openingOf(parsePdn(gameFromBallot(6).toPdn())[0]).name).toBe('Inferno');
    expect(openingOf(twoMove.start(0)).name).toBe('Edinburgh');
  });

  test('names a damaged game as far as it goes', () => {
    const games = parsePdn('[GameType "21"] 1. 11-15 23-18 2. 1-30 *\n[GameType "99"] 1. 11-15 *');
    expect(games.map((game) => openingOf(game)?.name)).toEqual(['Cross', undefined]);
  });

  test('gives no name under other rules, whatever their id and board', () => {
    const impostor = defineVariant({ ...suicide, id: 'english', name: english.name });
    for (const variant of [pool, suicide, impostor]) {
      expect(nameAfter(variant, '11-15')).toBeUndefined();
    }
    expect(nameAfter(brazilian, 'e3-d4')).toBeUndefined();
  });

  test('refuses what is no game', () => {
    expectError(() => openingOf(new Game(english).position), 'invalid-argument', 'a Game');
  });
});

test('each built-in row is legal, and names a position of its own', () => {
  const { rows } = openingNames;
  const games = rows.map(({ variant, moves }) => played(variant, undefined, moves));
  expect(new Set(games.map(({ position }) => position.key)).size).toBe(113);
  expect(games.map(openingOf)).toEqual(
    rows.map(({ name, native, moves }) => ({ name, native, ply: moves.split(' ').length })),
  );
});

describe('positionsOf', () => {
  test.each([
    ['CROSS', english, '11-15 23-18'],
    ['will-o’-the-wisp', english, '11-15 23-19 9-13'],
    ['laird & lady', english, '11-15 23-19 8-11 22-17 9-13'],
    [' перекресток ', russian, 'c3-d4 d6-e5 b2-c3 e7-d6 e3-f4'],
    ['petrovs game', russian, 'g3-h4 b6-a5'],
    ['игра матасова-петрова', russian, 'e3-f4 f6-g5 f4-e5 d6xf4 g3xe5'],
    ['systeme keller', international, '33-29 17-22 39-33 11-17 44-39 6-11 50-44 1-6 31-26 16-21'],
  ])('finds %s', (name, variant, moves) => {
    expect(openingNames.positionsOf(name).map(String)).toEqual([
      String(played(variant, undefined, moves).position),
    ]);
  });

  test('finds each position of a name', () => {
    expect(openingNames.positionsOf('City Game')).toHaveLength(2);
  });

  test.each([
    ['Glasgo', 'Glasgow'],
    ['center', 'Centre'],
    ['Dike', 'Dyke'],
    ['keller', 'Keller System'],
    ['Old 14th', 'Old F'],
    ['The Cross', 'Cross'],
    ['городская', 'Городская партия'],
  ])('for %s, suggests %s', (typed, name) => {
    expectError(() => openingNames.positionsOf(typed), 'invalid-argument', `did you mean "${name}`);
  });

  test.each(['', 'zzzz'])('suggests nothing for "%s"', (typed) => {
    expectError(() => openingNames.positionsOf(typed), 'invalid-argument', /named "\w*"$/);
  });
});

describe('a table of your own', () => {
  test('keeps apart house rules that share an id', () => {
    const house = (base) => variantFromJSON({ extends: base, id: 'club' });
    const names = createOpeningNames([
      { variant: house('english'), name: 'Short', moves: '11-15' },
      { variant: house('pool'), name: 'Flying', moves: '11-15' },
      { variant: 'italian', name: 'Set up', fen: 'W:W22:B1', moves: '22-18' },
    ]);
    expect(
      [house('english'), house('pool'), house('suicide'), english].map((variant) =>
        nameAfter(variant, '11-15', names),
      ),
    ).toEqual(['Short', 'Flying', undefined, 'Short']);
    expect(names.openingOf(played(italian, 'B:W18:B1')).name).toBe('Set up');
  });

  test('may add to the built-in one', () => {
    const mine = { variant: english, name: 'Mine', moves: '9-13 21-17' };
    const names = createOpeningNames([...openingNames.rows, mine]);
    expect(['9-13 21-17', '9-13 22-17'].map((moves) => nameAfter(english, moves, names))).toEqual([
      'Mine',
      'Edinburgh',
    ]);
  });

  test.each([
    'name\tmoves\nCafé, "A"\t11-15 23-18 8-11',
    '\uFEFFName,Moves\r\n"Café, ""A""",1. 11-15 23-18 2. 8-11\r\n,\r\n\r\n',
    'sep=;\rOur lines;;\r"MOVES" ; "name";Notes\r1.11-15, 23 - 18 2.8–11;Café, "A" ;"two\rlines; here"',
    '# Ours\nvariant,name,native,moves\n# A "note, with commas,,,,\nEnglish, "Café, ""A""",,"11-15\n23-18 8-11"\n',
  ])('is read from %j', (text) => {
    const names = createOpeningNames(text, { variant: english });
    expect(names.rows).toHaveLength(1);
    expect(nameAfter(english, '11-15 23-18 8-11', names)).toBe('Café, "A"');
  });

  const row = { variant: english, name: 'A', moves: '11-15 23-19 9-14' };
  test.each([
    [[row, { ...row, name: 'B', moves: '11-15 11-16' }], /^table\[1\] cannot name "B"; .*11/],
    [[row, { ...row, name: 'B', moves: '9-14 23-19 11-15' }], /"B"; .* already named "A"/],
    [[{ ...row, moves: '' }], '"A"; it has neither moves nor a fen'],
    [[{ ...row, name: ' ' }], 'its name must be'],
    [[{ ...row, variant: undefined }], '"A"; it names no variant'],
    [[{ ...row, move: '' }], 'no field "move"'],
    [[null], 'table[0] cannot be read'],
    [
      'variant,name,moves\nenglish,"A\n1",9-13\n\nenglsh,B,9-14',
      /^line 5 cannot name "B"; .*englsh/,
    ],
    [
      'variant,name,moves\nenglish,A,11-15,23-18',
      'line 2 cannot be read; it has more cells than headings',
    ],
    [
      'variant,name,moves,notes\nenglish,A,9-13,"open\nenglish,B,9-14,',
      'line 2 cannot be read; a quote',
    ],
    ['name,moves,name\n', 'line 1 cannot be read; two columns are headed name'],
    ['A,11-15', 'has the headings name and moves'],
  ])('%j is refused', (table, message) => {
    expectError(() => createOpeningNames(table), 'invalid-argument', message);
  });
});
