import {
  createBoard,
  defineVariant,
  endgameLimit,
  english,
  formatDiagram,
  formatFen,
  formatSvg,
  frisian,
  Game,
  gameFromJSON,
  gameFromPdn,
  international,
  noProgress,
  opponentCannotMove,
  parseFen,
  perft,
  Position,
  repetition,
  turkish,
  variants,
} from 'draughtskit';
import { describe, expect, test } from 'vitest';
import { expectError, identity, played } from '../../support/helpers.js';

const movesOf = (variant, fen) => parseFen(variant, fen).legalMoves().map(identity).sort();

test('a layout may list its squares', () => {
  const variant = defineVariant({
    ...english,
    id: 'duel',
    layout: { white: [29, 'g1'], black: ['1', 4], kings: [32, 1] },
  });
  expect(formatFen(Position.initial(variant))).toBe('B:W29,K32:BK1,4');
});

test('a layout may leave back rows empty', () => {
  expect(
    formatFen(
      Position.initial(defineVariant({ ...english, layout: { rows: 1, emptyBackRows: 1 } })),
    ),
  ).toBe('B:W25,26,27,28:B5,6,7,8');
});

test('capture may be optional, but once begun must be finished', () => {
  const variant = defineVariant({
    ...english,
    id: 'casual',
    capture: { ...english.capture, compulsory: false },
  });
  expect(movesOf(variant, 'W:W22:B10,18')).toEqual(['22-17/', '22-6/10,18']);
  expect(played(variant, 'W:W22:B10,18').validate('22x15').error.code).toBe('capture-incomplete');
});

test('English kings may fly', () => {
  const variant = defineVariant({
    ...english,
    id: 'flying',
    movement: { ...english.movement, flyingKings: true },
  });
  expect(movesOf(variant, 'W:WK29:B15')).toEqual(['29-11/15', '29-4/15', '29-8/15']);
});

test("a user's precedence sees the squares, and words the refusal", () => {
  const lowestVictim = {
    description: 'the lowest square must be taken',
    compare: (a, b) => b.victimSquare(0) - a.victimSquare(0),
  };
  const variant = defineVariant({
    ...english,
    id: 'lowest',
    capture: { ...english.capture, precedence: [lowestVictim] },
  });
  expect(movesOf(variant, 'W:W22:B17,18')).toEqual(['22-13/17']);
  expect(played(variant, 'W:W22:B17,18').validate('22x15').error.message).toBe(
    '22x15 is not allowed: the lowest square must be taken (22x13)',
  );
});

test('a rule that throws leaves the variant usable', () => {
  const fussy = { description: 'no kings', compare: (a) => (a.kings > 0 ? JSON.parse('!') : 0) };
  const variant = defineVariant({
    ...english,
    id: 'fussy',
    capture: { ...english.capture, precedence: [fussy] },
  });
  expect(() => movesOf(variant, 'W:W22:BK17,K18')).toThrow(SyntaxError);
  expect(movesOf(variant, 'W:W22:B17,18')).toEqual(['22-13/17', '22-15/18']);
});

describe("a variant with a user's win and draw rules", () => {
  const variant = defineVariant({
    ...international,
    id: 'hill',
    board: createBoard({ width: 7, height: 5, notation: 'algebraic' }),
    layout: { rows: 1 },
    wins: [
      (position) =>
        position.pieceAt('c3') && { winner: position.pieceAt('c3').color, reason: 'hill' },
      opponentCannotMove,
    ],
    draws: [
      {
        reason: 'curfew',
        description: 'four plies',
        start: () => 0,
        next: (plies) => plies + 1,
        isMet: (plies) => plies >= 4,
        pliesLeft: (plies) => 4 - plies,
      },
    ],
  });

  test.each([
    ['a1-b2 g5-f4 b2-c3', { winner: 'white', reason: 'hill' }],
    ['a1-b2 g5-f4 g1-f2 a5-b4', { winner: null, reason: 'curfew' }],
  ])('plays and saves %s', (moves, outcome) => {
    const game = played(variant, undefined, moves);
    for (const copy of [
      game,
      gameFromJSON(game.toJSON(), { variant }),
      gameFromPdn(game.toPdn(), { variant }),
    ]) {
      expect(copy.outcome).toEqual(outcome);
    }
  });

  test('has diagrams and perft', () => {
    const start = Position.initial(variant);
    expect(formatDiagram(start, { coordinates: false })).toBe(
      'b   b   b   b\n  .   .   .\n.   .   .   .\n  .   .   .\nw   w   w   w',
    );
    expect(formatSvg(start).match(/data-square/g)).toHaveLength(18);
    expect(perft(start, 2)).toBe(36);
  });
});

describe.each([
  ['defined', defineVariant({ ...english, draws: [] })],
  ['merely spread', { ...english, draws: [] }],
])("a %s copy with its parent's id", (_, variant) => {
  const game = played(variant, undefined, '11-15');

  test('is marked as custom, and never loads as its parent', () => {
    expect(game.toJSON().custom).toBe(true);
    expect(game.toPdn()).toContain('[Variant "custom:english"]');
    expect(game.toPdn()).not.toContain('GameType');
    expect(gameFromJSON(game.toJSON()).variant.draws).toEqual([]);
    expectError(
      () => gameFromJSON(game.toJSON(), { variant: english }),
      'unknown-variant',
      'not the built-in',
    );
    expect(gameFromPdn(game.toPdn()).variant.draws).toEqual([]);
    expect(gameFromJSON(game.toJSON(), { variant }).position.equals(game.position)).toBe(true);
  });

  test("does not take its parent's games or equal its positions", () => {
    expectError(() => gameFromJSON(new Game(english).toJSON(), { variant }), 'unknown-variant');
    expect(Position.initial(variant).equals(Position.initial(english))).toBe(false);
  });
});

describe('defineVariant', () => {
  test.each([
    [{ id: 'two words' }, /^id must be/],
    [{ id: 21 }, /^id must be/],
    [{ layout: { rows: 1, emptyBackRows: 4 } }, /^layout.emptyBackRows/],
    [{ name: '' }, /^name/],
    [{ board: { width: 8, height: 8 } }, /^board must be made by createBoard/],
    [{ layout: undefined }, /^layout/],
    [{ layout: { rows: 5 } }, /^layout.rows .* 1 to 4/],
    [{ layout: { rows: 4, emptyBackRows: 1 } }, /^layout.rows .* 1 to 3/],
    [{ layout: { rows: 2, white: [1] } }, /^layout has no field "white"/],
    [{ layout: { white: [1], black: [1] } }, /^layout.black\[0\]/],
    [{ layout: { white: [33], black: [1] } }, /^layout.white\[0\]/],
    [{ layout: { white: [], black: [1] } }, /^layout.white must not be empty/],
    [{ layout: { white: [32], black: [1], kings: [2] } }, /^layout.kings\[0\]/],
    [{ firstPlayer: 'red' }, /^firstPlayer/],
    [{ movement: turkish.movement }, /^movement.man\[0\]/],
    [{ movement: { ...english.movement, man: ['back-left'] } }, /^movement.man\[0\]/],
    [{ movement: { ...english.movement, king: 'all' } }, /^movement.king/],
    [{ movement: { ...english.movement, flyingKings: 'yes' } }, /^movement.flyingKings/],
    [
      { movement: { ...english.movement, flyingKing: true } },
      /^movement has no field "flyingKing"/,
    ],
    [{ movement: { ...english.movement, kingMoveLimit: 10 } }, /^movement.kingMoveLimit/],
    [{ capture: { ...english.capture, compulsory: undefined } }, /^capture.compulsory/],
    [
      { capture: { ...english.capture, kingLanding: 'directly-behind' } },
      /^capture.kingLanding needs movement.flyingKings/,
    ],
    [{ capture: { ...english.capture, removal: 'later' } }, /^capture.removal/],
    [
      { capture: { ...english.capture, precedence: [() => 0] } },
      /^capture.precedence\[0\] .* compare/,
    ],
    [{ promotion: {} }, /^promotion.duringCapture/],
    [{ wins: [] }, /^wins/],
    [{ wins: ['no-moves'] }, /^wins\[0\]/],
    [{ draws: [repetition] }, /^draws\[0\]/],
    [{ draws: [{ ...repetition(3), next: undefined }] }, /^draws\[0\].next/],
    [{ draw: [] }, /no field "draw"/],
  ])('refuses %j', (change, message) => {
    expectError(() => defineVariant({ ...english, ...change }), 'invalid-variant', message);
  });

  test.each([
    [() => repetition(1), /times/],
    [() => noProgress({ plies: 0 }), /plies/],
    [() => noProgress({ moves: 40 }), /"moves"/],
    [() => noProgress({ plies: 80, resetBy: 'never' }), /resetBy/],
    [() => endgameLimit({ plies: 8, ending: 'kings' }), /applies/],
    [() => endgameLimit({ plies: 8, applies: () => true }), /ending/],
    [
      () => endgameLimit({ plies: 8, ending: 'kings', applies: () => true, resetBy: 'toString' }),
      /resetBy/,
    ],
  ])('stock rules check their options: %s', (make, message) => {
    expectError(make, 'invalid-variant', message);
  });

  test.each(variants)('accepts $id', (variant) => {
    expect(defineVariant(variant)).toMatchObject(variant);
  });

  test('keeps no reference to the definition', () => {
    const definition = {
      ...english,
      movement: { ...english.movement, man: ['forward-left'] },
      draws: [],
    };
    const variant = defineVariant(definition);
    definition.movement.man.push('forward-right');
    definition.draws.push(repetition(2));
    expect([variant.movement.man, variant.draws]).toEqual([['forward-left'], []]);
  });

  test.each([frisian, defineVariant({ ...turkish, layout: { white: [9, 10], black: [1] } })])(
    'leaves nothing of $id unfrozen',
    (variant) => {
      const unfrozen = (value) =>
        typeof value === 'object'
          ? [...(Object.isFrozen(value) ? [] : [value]), ...Object.values(value).flatMap(unfrozen)]
          : [];
      expect(unfrozen(variant)).toEqual([]);
    },
  );
});

test("defineVariant leaves the caller's rule objects as they are", () => {
  const counting = {
    description: 'anything goes',
    calls: 0,
    compare() {
      this.calls++;
      return 0;
    },
  };
  const draw = { ...repetition(3) };
  const variant = defineVariant({
    ...english,
    capture: { ...english.capture, precedence: [counting] },
    draws: [draw],
  });
  expect(movesOf(variant, 'W:W22:B17,18')).toHaveLength(2);
  expect([Object.isFrozen(counting), Object.isFrozen(draw), counting.calls > 0]).toEqual([
    false,
    false,
    true,
  ]);
});

describe('a variant made by spreading', () => {
  test.each([
    [{ draws: undefined }, /^draws must be an array/],
    [{ wins: [null] }, /^wins\[0\]/],
    [{ layout: { rows: 9 } }, /^layout.rows/],
    [{ capture: undefined }, /^capture/],
    [{ movement: { ...english.movement, man: ['back-left'] } }, /^movement.man\[0\]/],
  ])('is checked wherever it is first used: %j', (change, message) => {
    for (const use of [
      (variant) => new Game(variant),
      (variant) => Position.initial(variant),
      (variant) => parseFen(variant, 'W:W22:B1'),
      (variant) => gameFromPdn('1. 11-15 *', { variant }),
      (variant) =>
        gameFromJSON({ format: 1, variant: 'english', custom: true, moves: '' }, { variant }),
    ]) {
      expectError(() => use({ ...english, ...change }), 'invalid-variant', message);
    }
  });

  test("may carry an app's own fields, and stays the caller's object", () => {
    const variant = { ...english, id: 'club rules', icon: 'club.svg' };
    const game = played(variant, undefined, '11-15');
    expect([game.variant === variant, Object.isFrozen(variant)]).toEqual([true, false]);
  });
});
