import {
  createBoard,
  defineVariant,
  english,
  formatPdn,
  Game,
  gameFromJSON,
  gameFromPdn,
  noProgress,
  parsePdn,
  Position,
  readPdn,
  treeFromGame,
  treeFromJSON,
  treeFromPdn,
  variantFromJSON,
  variants,
  variantToJSON,
} from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';
import { LiveGame, liveGameFromJSON } from 'draughtskit/live';
import { OpeningBook } from 'draughtskit/openings';
import { search, trainWeights } from 'draughtskit/search';
import { weightsFor } from 'draughtskit/weights';
import { describe, expect, test } from 'vitest';

const club = variantFromJSON({ extends: 'english', id: 'club' });
const giveaway = variantFromJSON({ extends: 'english', id: 'club', wins: ['self-cannot-move'] });

/** White takes Black's last piece. */
function finished(variant) {
  const game = new Game(variant, { fen: 'W:W22:B18' });
  game.play('22x15');
  return game;
}

const text = JSON.stringify;
const codesOf = ({ problems }) => problems.map(({ severity, code }) => `${severity} ${code}`);
const tagged = (rules, rest = '1. 11-15 *') => `[HouseRules ${text(text(rules))}]\n${rest}`;
const refusal = (code, message) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

describe.each([
  ['a save', 'unknown-variant', (game, options) => gameFromJSON(text(game), options)],
  ['PDN', 'invalid-pdn', (game, options) => gameFromPdn(game.toPdn(), options)],
  [
    'a saved tree',
    'unknown-variant',
    (game, options) =>
      treeFromJSON(text(treeFromGame(game)), options)
        .mainLine()[0]
        .toGame(),
  ],
  [
    "a tree's PDN",
    'invalid-pdn',
    (game, options) => treeFromPdn(treeFromGame(game).toPdn(), options).mainLine()[0].toGame(),
  ],
  [
    'a live game',
    'unknown-variant',
    (game, options) => liveGameFromJSON(text(new LiveGame(game)), options).game,
  ],
])('a house game as %s', (_, code, reopen) => {
  test('opens by its own rules, whatever its id', () => {
    const games = [club, giveaway].map((variant) => reopen(finished(variant)));
    expect(games.map(({ outcome }) => outcome.winner)).toEqual(['white', 'black']);
    expect(games[1].variant).toBe(giveaway);
  });

  test('is refused under other rules, with a field that differs', () => {
    expect(() => reopen(finished(club), { variant: giveaway })).toThrow(refusal(code, /wins\[0\]/));
    expect(() => reopen(finished(club), { variant: english })).toThrow(refusal(code, /built-in/));
  });

  test('opens under the same rules in other words', () => {
    const variant = defineVariant({
      ...english,
      id: 'club',
      name: 'Renamed',
      board: createBoard({ ...variantToJSON(english).board, notation: 'algebraic' }),
      movement: { ...english.movement, man: [...english.movement.man].reverse(), linear: false },
      pdn: { twoPointWin: true },
    });
    expect(reopen(finished(club), { variant }).variant).toBe(variant);
  });

  test('needs rules in code to be given, and compares what it can of them', () => {
    const withCode = (more) => defineVariant({ ...club, wins: [() => null], ...more });
    const game = finished(withCode());
    expect(() => reopen(game)).toThrow(refusal(code, /rules in code; pass that/));
    expect(reopen(game, { variant: withCode() }).ply).toBe(1);
    for (const [variant, field] of [
      [club, /wins\[0\]/],
      [withCode({ draws: [club.draws[0], noProgress({ plies: 60 })] }), /draws\[1\]\.plies/],
      [withCode({ restrictions: [{ id: 'r', description: 'r', allows: () => true }] }), /restr/],
    ]) {
      expect(() => reopen(game, { variant })).toThrow(refusal(code, field));
    }
  });

  test('opens under a mere spread that no definition could give', () => {
    const variant = { ...english, id: 'no such id!', wins: [] };
    expect(reopen(finished(variant), { variant }).variant).toBe(variant);
  });
});

test.each(variants)('a copy of $id travels whole', (parent) => {
  const name = 'A "name"] with \\ {braces}\n&#34; and é';
  const game = new Game(defineVariant({ ...parent, id: 'copy', name }));
  for (let ply = 0; ply < 6; ply++) game.play(game.legalMoves().at(-1));
  for (const copy of [gameFromJSON(text(game)), gameFromPdn(game.toPdn())]) {
    expect([variantToJSON(copy.variant), copy.toFen()]).toEqual([
      variantToJSON(game.variant),
      game.toFen(),
    ]);
  }
});

describe('two objects with one definition', () => {
  const twin = defineVariant({ ...club });

  test('have equal positions, unless they hold code or other rules', () => {
    const withCode = () => defineVariant({ ...club, wins: [() => null] });
    const pairs = [
      [club, twin],
      [club, giveaway],
      [english, { ...english }],
      [withCode(), withCode()],
    ];
    const areEqual = ([a, b]) => Position.initial(a).equals(Position.initial(b));
    expect(pairs.map(areEqual)).toEqual([true, false, false, false]);
    expect(new Game(twin, { position: Position.initial(club) }).variant).toBe(twin);
  });

  test('share tables, weights and books', () => {
    const game = gameFromJSON(new Game(twin, { fen: 'W:W22:B18' }).toJSON());
    const tables = buildTables(twin, { pieces: 2 });
    const { winIn } = search(game, { tables, weights: weightsFor(twin), depth: 2 });
    expect([game.variant === twin, winIn, tables.probe(game.position).result]).toEqual([
      false,
      1,
      'win',
    ]);
    const book = new OpeningBook(twin);
    book.add(finished(club));
    expect(book.moves(game.position)).toMatchObject([{ move: { to: 15 }, wins: 1 }]);
  });

  test('need no adapting of weights, which would forget their schooling', () => {
    const weights = trainWeights(club, { games: 1 });
    expect([twin, giveaway].map((variant) => weights.adaptedTo(variant).games)).toEqual([1, 0]);
  });

  test('may be named for a game that has been read already', () => {
    const [read] = parsePdn(finished(club).toPdn());
    expect(gameFromPdn(read, { variant: twin }).ply).toBe(1);
    expect(() => gameFromPdn(read, { variant: giveaway })).toThrow('has been read already');
  });
});

describe('a save', () => {
  const saved = finished(club).toJSON();

  test.each([
    [{ ...saved.houseRules, wins: ['luck'] }, 'invalid-save', /^saved\.houseRules: wins\[0\]/],
    [{ ...saved.houseRules, name: 'x'.repeat(201) }, 'invalid-save', /at most 200/],
    [null, 'invalid-save', /must be an object/],
    [{ ...saved.houseRules, format: 2 }, 'unsupported-format', /upgrade/],
    [{ ...saved.houseRules, id: 'other' }, 'unknown-variant', /rules of "other"/],
  ])('with bad rules %# is refused', (houseRules, code, message) => {
    for (const options of [{}, { variant: giveaway }]) {
      expect(() => gameFromJSON({ ...saved, houseRules }, options)).toThrow(refusal(code, message));
    }
  });

  test('of a built-in variant holds no rules, and shares none with the game', () => {
    expect(new Game(english).toJSON()).toEqual({ format: 1, variant: 'english', moves: '' });
    const game = finished(club);
    game.toJSON().houseRules.wins[0] = 'self-cannot-move';
    expect(gameFromJSON(game.toJSON()).variant).toBe(club);
  });
});

describe('a PDN file', () => {
  const file = [club, giveaway, english, club].map((variant) => finished(variant).toPdn()).join('');

  test('may hold several sets of rules, each made once, and is rewritten as it was', () => {
    const games = parsePdn(file);
    [club, giveaway, english, club].forEach((own, at) => expect(games[at].variant).toBe(own));
    expect(games.flatMap(codesOf)).toEqual([]);
    expect(games.map((game) => formatPdn(game)).join('')).toBe(file);
  });

  test('reports each game that the option contradicts, and keeps it as it was', () => {
    const games = parsePdn(file, { variant: english });
    const error = ['error unknown-variant'];
    expect(games.map(codesOf)).toEqual([error, error, [], error]);
    expect(games.map((game) => formatPdn(game)).join('')).toBe(file);
  });

  test('keeps the label of a game that has no rules with it', () => {
    const [game] = parsePdn('[Variant "custom:club"] 1. 11-15 *', { variant: english });
    expect(codesOf(game)).toEqual(['error unknown-variant']);
    expect(formatPdn(game)).toBe('[Variant "custom:club"]\n\n1. 11-15 *\n');
  });

  test("takes a preferred variant only for games that have that variant's rules", () => {
    const preferredVariant = defineVariant({ ...club });
    const games = parsePdn(file, { preferredVariant });
    expect(games.map(({ variant }) => variant === preferredVariant)).toEqual([
      true,
      false,
      false,
      true,
    ]);
    expect(games[1].variant).toBe(giveaway);
  });

  test("does not lend one game's rules to another", () => {
    const games = parsePdn(`${finished(club).toPdn()}\n[Event "?"] 1. 11-15 23-19 *`);
    expect(games[1].variant).toBe(english);
  });

  test.each([
    ['at its spaces', (line) => line.replaceAll(' ', (space, at) => (at > 20 ? '\n' : space))],
    ...[61, 72, 76, 998].map((width) => [
      `at column ${width}`,
      (line) => line.match(new RegExp(`.{1,${width}}`, 'g')).join('\r\n'),
    ]),
  ])('reads rules that a mailer has wrapped %s', async (_, wrap) => {
    const variant = variantFromJSON({ extends: 'russian', name: 'Rules of "the" house' });
    const pdn = new Game(variant).toPdn();
    const wrapped = pdn.replace(/^\[HouseRules.*/m, wrap);
    const games = parsePdn(wrapped);
    for await (const game of readPdn([...wrapped])) games.push(game);
    expect(games.map((game) => [codesOf(game), formatPdn(game)])).toEqual(Array(2).fill([[], pdn]));
  });

  test('says so when the rules outrank a tag that names a built-in variant', () => {
    const [game] = parsePdn(tagged(variantToJSON(giveaway), '[GameType "21"] 1. 11-15 *'));
    expect([game.variant.wins, codesOf(game)]).toEqual([
      giveaway.wins,
      ['warning assumed-variant'],
    ]);
  });

  test('reads a short definition with no Variant tag', () => {
    const game = gameFromPdn(tagged({ extends: 'english', id: 'club' }));
    expect(game.variant).toBe(club);
    expect(game.toPdn()).toContain('[Variant "custom:club"]');
  });

  test.each([
    ['[HouseRules "{broken"]\n1. 11-15 *', /not JSON/],
    [tagged({ extends: 'english', board: { width: 99 } }), /width/],
    [tagged({ extends: 'english', name: ' '.repeat(100_000) }), /more than 100000 characters/],
    [tagged({ extends: 'english', id: 'a' }, '[Variant "custom:b"] 1. 11-15 *'), /rules of "a"/],
  ])('with bad rules %# loses no other game', (bad, message) => {
    const [game, next] = parsePdn(`\n${bad}\n${finished(club).toPdn()}`);
    expect(game.problems).toMatchObject([
      { severity: 'error', line: 2, message: expect.stringMatching(message) },
    ]);
    expect([game.unread, next.variant, next.problems]).toEqual(['1. 11-15', club, []]);
  });

  test("keeps a HouseRules tag in someone's own words", () => {
    const tags = { HouseRules: 'No huffing' };
    const [plain, house] = [english, club].map((own) =>
      gameFromPdn(new Game(own, { tags }).toPdn()),
    );
    expect([plain.variant, plain.tags.HouseRules]).toEqual([english, 'No huffing']);
    expect([house.variant, house.tags.HouseRulesNote]).toEqual([club, 'No huffing']);
    const braced = gameFromPdn(new Game(english, { tags: { HouseRules: '{none}' } }).toPdn());
    expect([braced.variant, braced.tags.HouseRulesNote]).toEqual([english, '{none}']);
  });

  test("states a game's own rules, and not those of tags that were copied to it", () => {
    const { tags } = gameFromPdn(new Game(club).toPdn());
    for (const variant of [english, giveaway]) {
      expect(gameFromPdn(new Game(variant, { tags }).toPdn()).variant).toBe(variant);
    }
  });
});

test.each([
  ['1/2-1/2', []],
  ['0-1', ['warning result-conflict']],
])('a stalemate that is scored %s has the problems %j', (score, codes) => {
  // After 13-9, the man on 5 can neither step nor jump.
  const rules = { extends: 'english', draws: ['stalemate'] };
  const [game] = parsePdn(tagged(rules, `[FEN "W:W13,14:B5"] 1. 13-9 ${score}`));
  expect([game.moves.length, codesOf(game)]).toEqual([1, codes]);
});

describe('a variant whose game is over at the start', () => {
  const one = { white: ['a1'], black: ['h8'] };

  test.each([
    [{ layout: { ...one, kings: ['a1'] }, wins: ['first-king'] }, 'the win rule first-king'],
    [{ layout: one, wins: ['opponent-has-one-piece'] }, 'the win rule opponent-has-one-piece'],
    [{ layout: one, draws: ['one-piece-each'] }, 'the draw rule one-piece-each'],
    [{ layout: { white: ['a1'], black: ['b2', 'c3'] } }, 'white has no move'],
  ])('is refused: %j', (fields, cause) => {
    for (let attempt = 0; attempt < 2; attempt++) {
      expect(() => variantFromJSON({ extends: 'russian', ...fields })).toThrow(
        refusal('invalid-variant', `before its first move: ${cause}`),
      );
    }
  });

  test('still opens in a save, and in PDN that has a position of its own', () => {
    const houseRules = { extends: 'russian', layout: one, draws: ['one-piece-each'] };
    const saved = { format: 1, variant: 'russian', custom: true, houseRules, moves: '' };
    expect(gameFromJSON(saved).outcome).toEqual({ winner: null, reason: 'insufficient-material' });
    expect(() => gameFromPdn(tagged(houseRules, '*'))).toThrow('before its first move');
    expect(gameFromPdn(tagged(houseRules, '[FEN "W:Wa1,c1:Bh8"] 1. a1-b2 *')).ply).toBe(1);
  });

  test('is refused in code too, where no function of the user is run yet', () => {
    const tooSoon = () => expect.unreachable();
    const own = { wins: [tooSoon], restrictions: [{ id: 'r', description: 'r', allows: tooSoon }] };
    expect(defineVariant({ ...english, ...own }).id).toBe('english');
    const layout = { white: ['b2', 'c3'], black: ['a1'] };
    expect(() => defineVariant({ ...english, ...own, layout })).toThrow('black has no move');
  });
});

test('a definition that is remembered does not let a faulty look-alike through', () => {
  const movement = (kingMoveLimit) => ({ extends: 'frisian', movement: { kingMoveLimit } });
  expect(variantFromJSON(movement(null)).movement.kingMoveLimit).toBeUndefined();
  for (const value of [NaN, () => 3, 3n]) {
    expect(() => variantFromJSON(movement(value))).toThrow(/^movement\.kingMoveLimit must/);
  }
});

// Last, since it makes the library forget the definitions that the tests above compare by identity.
test('a PDN file makes each of many sets once, up to a limit on the size of their boards', () => {
  const fileOf = (count, rules) =>
    Array.from({ length: count }, (_, at) => tagged({ ...rules, id: `set${at}` }, '*\n')).join('');
  const games = parsePdn(fileOf(150, { extends: 'english' }).repeat(2));
  expect([games.flatMap(codesOf), new Set(games.map(({ variant }) => variant)).size]).toEqual([
    [],
    150,
  ]);
  // 250 boards of 128 squares reach the limit.
  const large = parsePdn(fileOf(251, { extends: 'english', board: { width: 16, height: 16 } }));
  expect(large.slice(-2).map(codesOf)).toEqual([[], ['error too-large']]);
});
