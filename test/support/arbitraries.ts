import * as library from 'draughtskit';
import fc from 'fast-check';
import { seededRandom } from '../../src/cli/match/random.js';
import { createReference, placesOf, referenceFen } from './reference.js';
import {
  AHEAD_AND_ASIDE,
  DIAGONAL,
  EVERY_WAY,
  FORWARD,
  REFERENCE_RULES,
  STRAIGHT,
} from './reference-rules.js';

/** Set PROPERTY_SEED, or PROPERTY_SCALE for more runs, to explore beyond the usual cases. */
function settings(numRuns) {
  const { PROPERTY_SEED = 20, PROPERTY_SCALE = 1 } = process.env;
  return { numRuns: Math.ceil(numRuns * Number(PROPERTY_SCALE)), seed: Number(PROPERTY_SEED) };
}

export function check(numRuns, ...arbitrariesAndTest) {
  fc.assert(fc.property(...arbitrariesAndTest), settings(numRuns));
}

export function checkAsync(numRuns, ...arbitrariesAndTest) {
  return fc.assert(fc.asyncProperty(...arbitrariesAndTest), settings(numRuns));
}

/** Stand-ins for `Math.random`, for games too long to shrink. Each name gets its own. */
export function randomSources(name) {
  return fc
    .noShrink(fc.noBias(fc.nat()))
    .map((seed) => seededRandom(1 + (fc.hash(`${name} ${seed}`) % (2 ** 31 - 2))));
}

const highestEnd = {
  description: 'the highest end square is compulsory',
  compare: (a, b) => a.to - b.to,
};

function nameOf([files, ranks]) {
  return [['back', '', 'forward'][ranks + 1], ['left', '', 'right'][files + 1]]
    .filter(Boolean)
    .join('-');
}

const kebabCase = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
const squareName = ([file, rank]) => `${'abcdefghijklmnop'[file]}${rank + 1}`;

/**
 * A start from which Black can move, since any other is refused: a row of men each if that will do,
 * or else one man each. There is none if no man can ever move.
 */
function layoutOf(rules) {
  const { places, routes } = createReference({ ...rules, allows: undefined });
  const squares = places.map((_, index) => index + 1);
  const men = (color, own) => own.map((square) => [square, { color, kind: 'man' }]);
  const canMove = (white, black) => {
    const pieces = new Map([...men('white', white), ...men('black', black)]);
    return routes({ turn: 'black', pieces, runs: {} }).length > 0;
  };
  const row = (rank) => squares.filter((square) => places[square - 1][1] === rank);
  if (!rules.holes?.length && canMove(row(0), row(rules.height - 1))) return { rows: 1 };
  for (const white of squares) {
    const black = squares.find((square) => square !== white && canMove([white], [square]));
    if (black) return { white: [white], black: [black] };
  }
}

/** All that JSON can say of some rules. */
function definitionOf(rules) {
  const { width, height, played, numberedFrom, notation, holes = [] } = rules;
  const { compulsory, menCaptureKings, removal, mayReverse, kingLanding, mayStopEarly } = rules;
  return {
    extends: 'english',
    id: 'generated',
    board: {
      ...{ width, height, played, numberedFrom, notation },
      holes: holes.map(squareName),
      diagonals: rules.alternate ? 'alternate' : 'all',
    },
    layout: rules.layout,
    movement: {
      man: rules.manSteps.map(nameOf),
      king: rules.kingSteps.map(nameOf),
      flyingKings: rules.flying,
      linear: rules.linear,
      kingMoveLimit: rules.kingMoveLimit,
    },
    capture: {
      man: rules.manJumps.map(nameOf),
      king: rules.kingJumps.map(nameOf),
      precedence: rules.precedence.filter((name) => name in library).map(kebabCase),
      ...{ compulsory, menCaptureKings, removal, mayReverse, kingLanding, mayStopEarly },
      mayTurn: !rules.straightOnly,
    },
    stacking: rules.stacks ? 'columns' : undefined,
    promotion: { duringCapture: rules.crowning, squares: rules.crowningSquares },
  };
}

/** Read from JSON, written and read again, and then given any functions of its own. */
function variantOf(rules) {
  const first = library.variantFromJSON(JSON.stringify(definitionOf(rules)));
  const variant = library.variantFromJSON(library.variantToJSON(first));
  const precedence = rules.precedence.map((name) => library[name] ?? highestEnd);
  const allows = (move, position) => rules.allows(move, position.pieces().length);
  if (!rules.allows && !precedence.includes(highestEnd)) return variant;
  return library.defineVariant({
    ...variant,
    ...(precedence.includes(highestEnd) && { capture: { ...variant.capture, precedence } }),
    restrictions: rules.allows && [{ id: 'whim', description: 'it is forbidden', allows }],
  });
}

const sideLength = fc.oneof(fc.integer({ min: 4, max: 9 }), fc.integer({ min: 4, max: 16 }));
const jumps = fc.oneof(
  fc.constantFrom(FORWARD, DIAGONAL, STRAIGHT, EVERY_WAY),
  fc.subarray(EVERY_WAY),
);

const anyRules = fc.constantFrom('a1-color', 'other-color', 'all').chain((played) =>
  fc
    .record({
      played: fc.constant(played),
      width: sideLength,
      height: sideLength,
      numberedFrom: fc.constantFrom('top-left', 'top-right', 'bottom-left', 'bottom-right'),
      notation: fc.constantFrom('numeric', 'algebraic'),
      manSteps: fc.subarray(played === 'all' ? [...FORWARD, ...AHEAD_AND_ASIDE] : FORWARD, {
        minLength: 1,
      }),
      kingSteps: fc.subarray(played === 'all' ? EVERY_WAY : DIAGONAL, { minLength: 1 }),
      manJumps: jumps,
      kingJumps: jumps,
      flying: fc.boolean(),
      compulsory: fc.boolean(),
      menCaptureKings: fc.boolean(),
      removal: fc.constantFrom('end-of-move', 'immediate'),
      mayReverse: fc.boolean(),
      kingLanding: fc.constantFrom('anywhere', 'directly-behind', 'behind-last-king'),
      crowning: fc.constantFrom('ends-move', 'passes-through', 'continues-as-king'),
      precedence: fc.shuffledSubarray(
        [
          'mostPieces',
          'mostKings',
          'withKing',
          'earliestKings',
          'highestValue',
          'kingsCountDouble',
          'highestEnd',
        ],
        { maxLength: 3 },
      ),
      kingMoveLimit: fc.constantFrom(undefined, 1, 3),
    })
    .map((rules) => ({ ...rules, kingLanding: rules.flying ? rules.kingLanding : 'anywhere' })),
);

/** The usual boards and directions, which have a kernel of their own, under any other rules. */
const usualRules = fc
  .tuple(
    anyRules,
    fc.record({
      played: fc.constantFrom('a1-color', 'other-color'),
      width: fc.integer({ min: 5, max: 10 }),
      height: fc.integer({ min: 5, max: 10 }),
      manJumps: fc.constantFrom(FORWARD, DIAGONAL, DIAGONAL, EVERY_WAY),
      kingJumps: fc.constantFrom(DIAGONAL, DIAGONAL, EVERY_WAY),
    }),
  )
  .map(([rules, usual]) => ({ ...rules, ...usual, manSteps: FORWARD, kingSteps: DIAGONAL }));

const eitherRules = fc.oneof(anyRules, usualRules);

const withEarlyStops = (rules) => ({
  ...rules,
  mayStopEarly: true,
  precedence: rules.precedence.filter(
    (name) => !['mostPieces', 'highestValue', 'kingsCountDouble'].includes(name),
  ),
});
const withLines = (rules) => ({
  ...rules,
  linear: true,
  manSteps: rules.manSteps.some(([, ranks]) => ranks > 0)
    ? rules.manSteps
    : [...rules.manSteps, [0, 1]],
});
const withColumns = (rules) => ({ ...rules, stacks: true, kingMoveLimit: undefined });
const sometimesStopping = fc.oneof(eitherRules, eitherRules, eitherRules.map(withEarlyStops));

const anyMechanism = fc.oneof(
  sometimesStopping,
  sometimesStopping,
  sometimesStopping.map(withLines),
  sometimesStopping.map(withColumns),
);

/** Each of holes, alternate diagonals, promotion squares, straight captures and pieces that only capture, now and then. */
const openRules = fc.tuple(anyMechanism, randomSources('open rules')).map(([rules, random]) => {
  const often = () => random() < 0.5;
  const someOf = (items, share) => items.filter(() => random() < share);
  const holes = often() ? someOf(placesOf(rules).slice(2), 0.12) : [];
  const squares = placesOf({ ...rules, holes }).map((_, index) => index + 1);
  const share = random() < 0.2 ? 0 : 0.25;
  return {
    ...rules,
    holes,
    alternate: rules.played === 'all' && often(),
    crowningSquares: often()
      ? { white: someOf(squares, share), black: someOf(squares, share) }
      : undefined,
    straightOnly: random() < 0.25,
    manSteps: !rules.linear && rules.manJumps.length > 0 && random() < 0.15 ? [] : rules.manSteps,
    kingSteps: rules.kingJumps.length > 0 && random() < 0.15 ? [] : rules.kingSteps,
  };
});

/** Forbids about a third of all moves, by their ends, victims and crowning, and the number of pieces. */
const withRestriction = (rules) => ({
  ...rules,
  allows: ({ from, to, captures, promotes }, pieces) =>
    captures.reduce((sum, victim) => sum + victim, 2 * from + to + pieces + Number(promotes)) % 3 >
    0,
});

/** Puts up to two pieces under each, as the choices decide. The colour changes at most once. */
function stackUp(pieces, choices, most) {
  [...pieces].forEach(([square, top], index) => {
    const choice = choices[index % choices.length] + index;
    const other = top.color === 'white' ? 'black' : 'white';
    const under = [0, 1].slice(0, index < most ? choice % 3 : 0).map((depth) => ({
      color: depth < (choice >> 2) % 3 ? top.color : other,
      kind: (choice >> (4 + depth)) % 2 ? 'king' : 'man',
    }));
    pieces.set(square, { ...top, under });
  });
}

/**
 * Lays enemies along a route for one piece, since chance seldom does. Returns the piece, its
 * victims and, as `undefined`, the squares to keep free.
 */
function layTrail({ line }, rules, color, { start, kind, turns }) {
  const trail = new Map([[start, { color, kind }]]);
  let at = start;
  for (const turn of turns) {
    const open = (kind === 'king' ? rules.kingJumps : rules.manJumps)
      .map((vector) => line(at, vector, color))
      .filter(([victim, landing]) => landing && !trail.has(victim))
      .filter(([, landing]) => landing === start || !trail.get(landing));
    if (open.length === 0) break;
    const [victim, landing] = open[turn % open.length];
    trail.set(victim, {
      color: color === 'white' ? 'black' : 'white',
      kind: turn % 5 ? 'man' : 'king',
    });
    if (landing !== start) trail.set(landing, undefined);
    at = landing;
  }
  return trail;
}

/** Gives each side's first king a run of quiet moves, at the limit or one short of it. */
function runsFor(pieces, limit, shortBy) {
  const runs = {};
  for (const color of limit > shortBy ? ['white', 'black'] : []) {
    const find = (kind) =>
      [...pieces].find(([, piece]) => piece.color === color && piece.kind === kind);
    if (find('man') && find('king')) {
      runs[color] = { king: find('king')[0], moves: limit - shortBy };
    }
  }
  return runs;
}

/** A crowded position, rich in kings, with moves to choose by. Few enough enemies for the reference. */
function scenes(rules, variant) {
  const squares = placesOf(rules).length;
  const mostEnemies =
    rules.removal === 'immediate' && rules.kingJumps.length > 4
      ? 5
      : rules.flying && (variant.id === 'generated' || rules.alternate)
        ? 7
        : 12;
  const entry = fc.tuple(fc.noBias(fc.nat(squares - 1)), fc.constantFrom('man', 'king'));
  const side = fc.array(entry, { minLength: 1, maxLength: mostEnemies, size: 'max' });
  const reference = createReference(rules);
  const trails = fc.record({
    start: fc.noBias(fc.integer({ min: 1, max: squares })),
    kind: fc.constantFrom('man', 'king', 'king'),
    turns: fc.array(fc.noBias(fc.nat(999)), { minLength: 4, maxLength: Math.min(7, mostEnemies) }),
  });
  return fc
    .tuple(
      fc.constantFrom('white', 'black'),
      side,
      side,
      fc.nat(squares - 1),
      fc.array(fc.nat(999), { minLength: 8, maxLength: 8 }),
      fc.option(trails, { freq: 2 }),
    )
    .map(([turn, white, black, offset, choices, route]) => {
      // On a large board the pieces keep to one band, so that they meet.
      const place =
        (color) =>
        ([spot, kind], index) => [
          1 + ((offset + (spot % Math.min(squares, 64))) % squares),
          { color, kind: isSparse ? (['king', 'man'][index] ?? kind) : kind },
        ];
      const trail = route ? layTrail(reference, rules, turn, route) : [];
      // A limit on king moves tells only where no capture is due, so it needs sparse positions too.
      const isSparse = rules.kingMoveLimit && offset % 4 < 2;
      const most = route ? mostEnemies - route.turns.length : isSparse ? 3 : mostEnemies;
      const scattered = [
        ...white.slice(0, most).map(place('white')),
        ...black.slice(0, most).map(place('black')),
      ];
      const pieces = new Map([...new Map([...scattered, ...trail])].filter(([, piece]) => piece));
      // A column that can be jumped again multiplies the routes.
      if (rules.stacks) stackUp(pieces, choices, rules.removal === 'immediate' ? 5 : Infinity);
      const state = { turn, pieces, runs: runsFor(pieces, rules.kingMoveLimit, offset % 2) };
      const fen = referenceFen(state);
      return {
        rules,
        variant,
        reference,
        state,
        fen,
        choices,
        position: library.parseFen(variant, fen),
        [fc.toStringMethod]: () => `${fen} ${choices} ${JSON.stringify(rules)}`,
      };
    });
}

let latest = {};

/**
 * Properties share a seed and so meet the same rules, which cost more to compile than to test. Only
 * the latest group's are kept, to bound the memory.
 */
function houseScenes(group, rules) {
  if (latest.group !== group) latest = { group, made: new Map() };
  const key = JSON.stringify(rules);
  if (!latest.made.has(key)) latest.made.set(key, scenes(rules, variantOf(rules)));
  return latest.made.get(key);
}

/** [name, arbitrary scene, relative number of runs] for each built-in, and for generated variants. */
export const SCENES = [
  ...library.variants.map((variant) => {
    const rules = REFERENCE_RULES[variant.id];
    const isFirstSoMoving =
      Object.values(REFERENCE_RULES).indexOf(rules) === library.variants.indexOf(variant);
    return [variant.id, scenes(rules, variant), isFirstSoMoving || rules.kingMoveLimit ? 1 : 0.2];
  }),
  ...[
    ['any house rules', anyRules, 5],
    ['usual house rules', usualRules, 5],
    ['house rules with early stops', eitherRules.map(withEarlyStops), 2],
    ['house rules with lines', sometimesStopping.map(withLines), 2],
    ['house rules with columns', sometimesStopping.map(withColumns), 4],
    ['house rules on any board', openRules, 4],
    ['house rules with a restriction', fc.oneof(anyMechanism, openRules).map(withRestriction), 3],
  ].map(([name, allRules, weight]) => [
    name,
    allRules
      .map((rules) => ({ ...rules, layout: layoutOf(rules) }))
      .filter(({ layout }) => layout !== undefined)
      .chain((rules) => houseScenes(name, rules)),
    weight,
  ]),
];

/**
 * Scenes with choices for a whole game: from the first position in a built-in variant, and from the
 * scene's own under house rules, where a game that might never end is cut off.
 */
export function wholeGames(name, scenes) {
  return fc.tuple(fc.noShrink(scenes), randomSources(name)).map(([scene, random]) => {
    const { variant } = scene;
    const isBuiltIn = library.variants.includes(variant);
    const game = new library.Game(variant, isBuiltIn ? {} : { fen: scene.fen });
    const fen = game.toFen();
    const choices = [];
    while (!game.outcome && (isBuiltIn || game.ply < 300)) {
      choices.push(Math.floor(random() * 1000));
      game.play(game.legalMoves()[choices.at(-1) % game.legalMoves().length]);
    }
    return {
      variant,
      fen,
      choices,
      position: game.start,
      [fc.toStringMethod]: () => `${fen} ${choices} ${JSON.stringify(scene.rules)}`,
    };
  });
}

/** Plays a scene's choices in a game, for as long as it lasts. */
export function playOut({ variant, fen, choices }, options = {}) {
  const game = new library.Game(variant, { fen, ...options });
  for (const choice of choices) {
    const moves = game.legalMoves();
    if (moves.length > 0) game.play(moves[choice % moves.length]);
  }
  return game;
}
