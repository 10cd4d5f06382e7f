import {
  defineVariant,
  english,
  formatFen,
  formatPdn,
  Game,
  getVariant,
  italian,
  parsePdn,
  pool,
  variants,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { contentOf, lineOf, onlyGame, problemsOf } from '../../support/pdn.js';

const codesOf = (game) => game.problems.map(({ code }) => code);

test.each(variants)('$id states itself', (variant) => {
  expect(onlyGame(new Game(variant).toPdn())).toMatchObject({ variant, problems: [] });
});

test.each([
  ['[GameType "98"] 32-28', 'antidraughts', []],
  ['[GameType "99"] 32-28', 'international', []],
  ['[Variant "Frisian"] 32-28', 'frisian', []],
  ['[GameType "20"] [Variant "From Position"] 32-28', 'international', []],
  ['[GameType "20"] [Variant "Killer"] 32-28', 'killer', ['assumed-variant']],
  ['[GameType "20"] [Variant "Frisan"] 32-28', 'international', ['unknown-variant']],
  ['[GameType "77"] 21-17 12-15', 'italian', ['unknown-variant']],
  ['21-17 12-15', 'italian', []],
  ['11-15 22-18 15x22 25x18', 'english', ['assumed-variant']],
  ['[FEN "B:W11:B15"] 15x8', 'pool', ['assumed-variant']],
  ['[FEN "W:W28:B27"] 28x26', 'frisian', ['assumed-variant']],
  ['32-28 19-23 28x19 14x23', 'international', ['assumed-variant']],
  ['48-43', 'frysk', []],
  ['43-37', 'canadian', []],
  ['c3-d4', 'russian', ['assumed-variant']],
  ['c3-c4', 'turkish', []],
  ['[FEN "W:W46:B5"]', 'international', ['assumed-variant']],
  ['[FEN "W:W21:B5"]', undefined, ['unknown-variant']],
  ['[Event "a"] 1. 32-23', undefined, ['illegal-move']],
  ['[FEN "W:W99:B5"]', undefined, ['invalid-fen']],
  ['[Variant "custom:mine"] 32-28', undefined, ['unknown-variant']],
])('%s is %s', (pdn, id, codes) => {
  const game = onlyGame(pdn);
  expect([game.variant?.id, codesOf(game)]).toEqual([id, codes]);
});

test('a guess says what was taken, what else fits, and how to choose', () => {
  expect(onlyGame('11-15 22-18').problems[0].message).toMatch(
    /^Read as english, but it also fits .*pool.*variant option/,
  );
});

test('the option beats the tags, and a declared variant is not second-guessed', () => {
  expect(onlyGame('[GameType "21"] 11-15', { variant: pool })).toMatchObject({
    variant: pool,
    problems: [],
  });
  expect(problemsOf(onlyGame('[GameType "21"] 32-28'))).toEqual(['error illegal-move 1:17']);
  expect(onlyGame('[FEN "W:W21:B5"]', { variant: italian }).start.count('white')).toBe(1);
});

test.each([
  ['20,W,10,10,N2,0', '32-28', '32-28', 'white'],
  ['21,B,8,8,N1,0', '11-15', '11-15', 'black'],
  ['22,W,8,8,N2,1', '21-17', '21-17', 'white'],
  ['23,B,8,8,N1,0', '11-15', '11-15', 'black'],
  ['24,W,8,8,N1,1', '9-13', '9-13', 'white'],
  ['30,W,8,8,A0,0', 'a3-a4', 'a3-a4', 'white'],
  ['31,B,8,8,N2,0', '25-21', '25-21', 'black'],
  ['41,W,10,8,A0,0', 'i3-j4', 'i3-j4', 'white'],
  ['23,W,8,8,A0,0', 'c3-d4', '22-18', 'white'],
  ['23,B,8,8,A1,1', 'c3-d4', '11-15', 'black'],
  ['21,W,8,8,N1,0', '11-15', '22-18', 'white'],
  ['20,W,10,10,N1,0', '19-23', '32-28', 'white'],
  ['20,B,10,10', '19-23', '19-23', 'black'],
])('the long form %s is honoured, also once written', (type, written, move, first) => {
  const game = onlyGame(`[GameType "${type}"] [Result "1-0"] 1. ${written}`);
  expect([lineOf(game.moves), game.start.turn, game.winner, game.problems]).toEqual([
    move,
    first,
    first,
    [],
  ]);
  expect(contentOf(onlyGame(formatPdn(game)))).toEqual(contentOf(game));
});

test.each(['20,W,10,10,N1,0', '20,B,10,10,N1,0', '20,W,12,12,N2,0', '20,nonsense'])(
  '%s is reported where it does not fit',
  (type) => {
    const game = onlyGame(`[GameType "${type}"] 1. 32-28`);
    expect([lineOf(game.moves), codesOf(game)]).toEqual(['32-28', ['assumed-orientation']]);
  },
);

test("PlayStrategy's first player is Black", () => {
  const game = onlyGame('[P1 "A"] [Variant "American/English"] [Result "1-0"] 1. c3-d4 b6-c5');
  expect([game.variant, lineOf(game.moves), game.winner, codesOf(game)]).toEqual([
    english,
    '11-15 24-19',
    'black',
    ['assumed-orientation'],
  ]);
  const setUp = onlyGame(
    '[P1 "A"] [GameType "32"] [Variant "American/English"] [FEN "W:W22:B9"] 1. c3-d4',
  );
  expect(formatFen(setUp.start)).toBe('B:W24:B11');
  expect(contentOf(onlyGame(formatPdn(setUp)))).toEqual(contentOf(setUp));
});

test('algebraic pool that White opens is reported', () => {
  const game = onlyGame('[GameType "23"] 1. c3-d4 1-0');
  expect([game.start.turn, game.winner, codesOf(game)]).toEqual([
    'white',
    'white',
    ['assumed-orientation'],
  ]);
});

test.each([
  ['1. 32-28 19-23', 'killer', 'killer', []],
  ['1. 11-15 22-18', 'pool', 'pool', []],
  ['[GameType "20"] 1. 32-28', 'english', 'international', []],
  ['[GameType "77"] 1. 32-28', 'frisian', 'frisian', ['unknown-variant']],
  ['1. 48-43', 'english', 'frysk', ['assumed-variant']],
  ['1. 48-43 3-8 2. 1-2', 'english', 'frysk', ['assumed-variant', 'illegal-move']],
  ['[FEN "W:W46:B5"]', 'english', 'international', ['assumed-variant', 'assumed-variant']],
  [
    '[FEN "B:W11,32:B15"] 15x8 1-2',
    'english',
    'pool',
    ['assumed-variant', 'assumed-variant', 'illegal-move'],
  ],
  ['1. 32-23', 'international', 'international', ['illegal-move']],
])('%s, with %s preferred, is %s', (pdn, preferred, id, codes) => {
  const game = onlyGame(pdn, { preferredVariant: getVariant(preferred) });
  expect([game.variant.id, codesOf(game)]).toEqual([id, codes]);
});

describe('a preference only breaks ties', () => {
  const idsOf = (pdn, preferred) =>
    parsePdn(pdn, { preferredVariant: getVariant(preferred) }).map(({ variant }) => variant.id);
  const PROBLEM = '[FEN "B:W18,22,27,28:B6,10,12,K20"] *\n';

  test('so it yields to a variant in which the game goes further', () => {
    // Only Pool allows the backward capture, and no variant the move after it.
    expect(idsOf('[FEN "W:W16,32:B15"] 16-11 15x8 1-2', 'english')).toEqual(['pool']);
  });

  test('and to the file’s other games, forfeits included', () => {
    const forfeit = '[Result "1-0"] 1-0\n';
    expect(idsOf(`${forfeit}[GameType "29"] 1. c3-d4 *\n${forfeit}1. e3-f4 *`, 'russian')).toEqual(
      Array(4).fill('czech'),
    );
    expect(idsOf(`${PROBLEM}[GameType "21"] 1. 11-15 *`, 'international')).toEqual([
      'english',
      'english',
    ]);
  });

  test('and to many pieces that all keep to a smaller board', () => {
    expect(idsOf(PROBLEM, 'international')).toEqual(['international']);
    expect(idsOf(PROBLEM.repeat(3), 'international')).toEqual(Array(3).fill('english'));
    expect(idsOf(PROBLEM.repeat(3), 'italian')).toEqual(Array(3).fill('italian'));
    expect(idsOf(`${PROBLEM.repeat(3)}[FEN "W:W46:B5"]`, 'frisian')).toEqual(
      Array(4).fill('frisian'),
    );
  });

  test.each(['1. 32-28 19-23', PROBLEM, '[Event "Forfeit"] 2-0'])(
    'and %j is written as a guess',
    (pdn) => {
      const game = onlyGame(pdn, { preferredVariant: getVariant('killer') });
      expect([game.variant.id, game.guessedFrom]).toEqual(['killer', 'numeric']);
      expect(formatPdn(game)).not.toMatch(/GameType|Variant/);
    },
  );

  test('in which its board may be turned', () => {
    expect(idsOf('1. 24-19 11-15 2. 28-24 9-13', 'pool')).toEqual(['pool']);
  });
});

test('lidraughts’ game type for a set position is kept', () => {
  const game = onlyGame('[GameType "99"] [FEN "W:W28:B23"] 1. 28x19 2-0');
  expect(onlyGame(formatPdn(game))).toMatchObject({ tags: { GameType: '99' }, winner: 'white' });
  expect(formatPdn({ ...game, variant: english })).toContain('[GameType "21"]');
});

test("the preferred variant may be a user's own, and yields to the variant option", () => {
  const own = defineVariant({ ...english, id: 'own' });
  expect(onlyGame(new Game(own).toPdn(), { preferredVariant: own }).variant).toBe(own);
  expect(onlyGame('11-15', { variant: pool, preferredVariant: own }).variant).toBe(pool);
});
