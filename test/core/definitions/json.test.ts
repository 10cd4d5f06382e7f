import {
  brazilian,
  brazilianNationalDraws,
  defineVariant,
  endgameLimit,
  english,
  Game,
  gameFromJSON,
  getVariant,
  international,
  noProgress,
  parseFen,
  perft,
  Position,
  variantFromJSON,
  variants,
  variantToJSON,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import {
  conformance,
  errorOf,
  exampleVariant,
  expectError,
  played,
} from '../../support/helpers.js';

const roundTrip = (variant) => variantFromJSON(JSON.stringify(variantToJSON(variant)));
const changed = (change) => ({ extends: 'english', ...change });

describe.each(conformance('open-variants'))(
  '$definition.id',
  ({ definition, counts, positions }) => {
    const { id } = definition;
    const shipped = { zamma: getVariant, srand: getVariant, lakes: undefined };
    const load = id in shipped ? shipped[id] : exampleVariant;

    test('has the published counts', () => {
      const variant = variantFromJSON(definition);
      for (const { fen, counts: expected } of [{ counts }, ...(positions ?? [])]) {
        const position = fen ? parseFen(variant, fen) : Position.initial(variant);
        expect(expected.map((_, depth) => perft(position, depth + 1))).toEqual(expected);
      }
    });

    test.runIf(load)('is shipped with those rules', () => {
      // The order of a list of squares or directions means nothing.
      const rulesOf = (variant) =>
        JSON.parse(JSON.stringify(variantToJSON(variant)), (_, value) =>
          Array.isArray(value) ? value.toSorted() : value,
        );
      expect(rulesOf(load(id))).toEqual(rulesOf(variantFromJSON(definition)));
    });
  },
);

describe('the round trip', () => {
  // The reference generator and the model of draws play such copies too.
  test.each(variants)('keeps $id, as a custom variant', (variant) => {
    const copy = roundTrip(variant);
    const described = ({ draws }) => draws.map((rule) => JSON.stringify(rule));
    expect(variantToJSON(copy)).toEqual(variantToJSON(variant));
    expect(described(copy)).toEqual(described(variant));
    expect(perft(Position.initial(copy), 4)).toBe(perft(Position.initial(variant), 4));
    expect(new Game(copy).toJSON().custom).toBe(true);
  });

  test('keeps the alternative draws', () => {
    const national = defineVariant({ ...brazilian, draws: brazilianNationalDraws() });
    const counts = (variant) => played(variant, 'W:WKa1,Kc1:BKh6,b8').drawCounts;
    expect(counts(roundTrip(national))).toEqual(counts(national));
    expect(counts(national).map(({ id }) => id)).toContain('short-ending');
  });

  test('shares nothing with its input or its output', () => {
    const definition = variantToJSON(international);
    const variant = variantFromJSON(definition);
    definition.draws[2].material.side.pieces = 9;
    variantToJSON(variant).draws[2].material.side.pieces = 9;
    expect(variantToJSON(variant)).toEqual(variantToJSON(international));
    expect(variantToJSON(variant).draws[2].material.side.pieces).toBe(3);
  });

  const own = { description: 'the leftmost capture', compare: () => 0 };
  const applies = () => true;
  test.each([
    [
      { capture: { ...english.capture, precedence: [own] } },
      'capture.precedence[0], "the leftmost',
    ],
    [{ wins: [...english.wins, function hill() {}] }, 'wins[1], "hill"'],
    [{ draws: [endgameLimit({ id: 'any', plies: 9, ending: 'any', applies })] }, 'draws[0], "any"'],
    [{ draws: [{ ...noProgress({ plies: 9 }), immediate: true }] }, 'draws[0], "no-progress"'],
    [{ restrictions: [{ id: 'no', description: 'no', allows: applies }] }, 'restrictions[0], "no"'],
  ])("refuses a user's own rule by name (%#)", (change, place) => {
    const variant = defineVariant({ ...english, ...change });
    expectError(() => variantToJSON(variant), 'invalid-variant', place);
  });
});

describe('extends', () => {
  test('merges four sections field by field, and replaces the rest', () => {
    const child = variantFromJSON({
      extends: 'frisian',
      id: 'child',
      board: { height: 8 },
      layout: { rows: 2 },
      movement: { kingMoveLimit: null },
      draws: ['stalemate'],
    });
    const parent = variantToJSON(getVariant('frisian'));
    expect(variantToJSON(child)).toEqual({
      ...parent,
      id: 'child',
      board: { ...parent.board, height: 8 },
      layout: expect.objectContaining({ rows: 2 }),
      movement: { ...parent.movement, kingMoveLimit: undefined },
      draws: [{ rule: 'stalemate' }],
      pdn: undefined,
    });
  });

  test('never lets the child pass for its parent', () => {
    const game = played(variantFromJSON(changed({ capture: { compulsory: false } })));
    expect(game.toPdn()).not.toContain('[GameType "21"]');
    expect(gameFromJSON(game.toJSON()).variant.capture.compulsory).toBe(false);
  });
});

describe('a mistake', () => {
  const limit = (change) => ({
    draws: [{ rule: 'endgame-limit', plies: 9, ending: 'kings', material: {}, ...change }],
  });
  const none = { white: [], black: [] };

  test.each([
    [{ extends: 'chess' }, /^extends must be .*english/],
    [{ colour: 'red' }, /has no field "colour"/],
    [{ restrictions: [] }, /has no field "restrictions"/],
    [{ format: '1' }, /^format/],
    [{ board: { width: 17 } }, /^board.width .* 4 to 16/],
    [{ board: { hole: ['d4'] } }, /^board has no field "hole"/],
    [{ board: { holes: ['d4', 'd5'] } }, /^board.holes\[1\]/],
    [{ board: { holes: ['d4', 'd4'] } }, /^board.holes\[1\]/],
    [{ board: { holes: [18] } }, /^board.holes\[0\]/],
    [{ board: { diagonals: 'alternate' } }, /^board.diagonals .*all/],
    [{ board: { holes: ['d4'] }, layout: { white: ['d4'], black: [1] } }, /^layout.white\[0\]/],
    [{ board: { holes: ['a1', 'c1', 'e1', 'g1'] }, layout: { rows: 1 } }, /leave white no piece/],
    [{ movement: { flyingKing: true } }, /^movement has no field "flyingKing"/],
    [{ movement: { man: [] }, capture: { man: [] } }, /a man could never move/],
    [{ extends: undefined, id: 'a' }, /^A variant needs name, board, .*; or extends/],
    [{ layout: { emptyBackRows: 1 } }, /^layout.rows must be a whole number/],
    [{ ['x'.repeat(201)]: 1 }, /^The variant is too large: A variant has a field whose name/],
    [{ movement: null }, /^movement must be a plain object/],
    [{ capture: { precedence: ['most'] } }, /^capture.precedence\[0\] .*most-pieces/],
    [{ capture: { mayTurn: 'no' } }, /^capture.mayTurn/],
    [{ promotion: { squares: { white: [] } } }, /^promotion.squares.black/],
    [{ promotion: { squares: { ...none, white: ['a8'] } } }, /^promotion.squares.white\[0\]/],
    [{ promotion: { squares: none }, wins: ['first-king'] }, /no man is ever crowned/],
    [{ stacking: true }, /^stacking .*columns/],
    [{ wins: ['constructor'] }, /^wins\[0\] .*opponent-cannot-move/],
    [{ draws: ['repetition'] }, /^draws\[0\].times/],
    [{ draws: [{ rule: 'toString' }] }, /^draws\[0\].rule .*no-progress/],
    [{ draws: [{ rule: 'stalemate', plies: 3 }] }, /^draws\[0\] has no field "plies"/],
    [limit({ material: { side: { kings: '1' } } }), /^draws\[0\].material.side.kings/],
    [limit({ material: { total: { men: { min: 3, max: 2 } } } }), /material.total.men.max/],
  ])('is refused with its path: %j', (change, message) => {
    expectError(() => variantFromJSON(changed(change)), 'invalid-variant', message);
  });

  test.each([
    ['{ id: "a" }', /is not JSON/],
    ['[]', /must be an object/],
    [undefined, /must be an object/],
    [Promise.resolve({}), /must be JSON data/],
    [{ id: 'a', name: 'A' }, /^A variant needs board/],
  ])('in the whole is refused: %s', (definition, message) => {
    expectError(() => variantFromJSON(definition), 'invalid-variant', message);
  });

  test('but a byte order mark is none', () => {
    expect(variantFromJSON('\ufeff{"extends": "pool"}\r\n').id).toBe('pool');
  });

  test('and a later format is named as such', () => {
    expectError(() => variantFromJSON({ format: 2, pieces: [] }), 'unsupported-format', 'upgrade');
  });
});

describe("a stranger's definition", () => {
  const circular = changed({});
  circular.board = circular;

  test.each([
    [' '.repeat(100_001), '100000 characters'],
    [`{"board": ${'['.repeat(40_000)}${']'.repeat(40_000)}}`, 'nested more than 10 deep'],
    [circular, 'nested more than 10 deep'],
    [changed({ wins: new Array(2 ** 31) }), 'more than 5000 values'],
    [changed({ name: 'n'.repeat(201) }), 'at most 200 characters'],
    [changed({ draws: Array(33).fill('stalemate') }), 'at most 32 rules'],
  ])('is limited in size (%#)', (definition, message) => {
    expectError(() => variantFromJSON(definition), 'invalid-variant', message);
  });

  test.each([
    '"__proto__": {"polluted": true}',
    '"board": {"__proto__": {"polluted": true}}',
    '"capture": {"constructor": {"prototype": {"polluted": true}}}',
  ])('touches no prototype: %s', (field) => {
    const text = `{"extends": "english", ${field}}`;
    expectError(() => variantFromJSON(text), 'invalid-variant', 'has no field');
    expect({}.polluted).toBeUndefined();
  });

  test('runs nothing', () => {
    let runs = 0;
    const run = () => ++runs;
    const withGetter = Object.defineProperty(changed({}), 'name', { get: run, enumerable: true });
    const codes = [withGetter, changed({ wins: [run] }), changed({ id: { toString: run } })].map(
      (definition) => errorOf(() => variantFromJSON(definition)).code,
    );
    expect([new Set(codes), runs]).toEqual([new Set(['invalid-variant']), 0]);
  });
});
