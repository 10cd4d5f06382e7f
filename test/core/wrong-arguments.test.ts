import { readFileSync } from 'node:fs';
import * as library from 'draughtskit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkAsync } from '../support/arbitraries.js';
import { expectError, played } from '../support/helpers.js';

const { Cursor, DraughtsError, english, formatPdn, parsePdn } = library;
const PDN = '[GameType "21"] 1. 11-15! {[%clk 0:01]} (1. 9-13) 22-18 *';
const jsonCopy = (value) => JSON.parse(JSON.stringify(value));

function fixtures() {
  const game = played(english, undefined, '11-15 22-18');
  const cursor = new Cursor(game.position);
  cursor.generate();
  const tree = library.treeFromPdn(PDN);
  return {
    game,
    position: game.position,
    cursor,
    board: english.board,
    tree,
    node: tree.mainLine()[0],
  };
}

function methodsOf(object) {
  const fields = {
    ...Object.getOwnPropertyDescriptors(object),
    ...Object.getOwnPropertyDescriptors(Object.getPrototypeOf(object)),
  };
  return Object.keys(fields).filter(
    (name) => typeof fields[name].value === 'function' && !(name in Object.prototype),
  );
}

// Methods that the types hide are not for callers.
const api = readFileSync(new URL('../../api/draughtskit.api.md', import.meta.url), 'utf8');
const isPublic = (name) => new RegExp(`^ +(?:static |readonly )?${name}[(<:]`, 'm').test(api);

const CALLS = [
  ...Object.entries(library)
    .filter(([, value]) => typeof value === 'function' && value !== DraughtsError)
    .map(([name, call]) => [name, /^[A-Z]/.test(name) ? (...args) => new call(...args) : call])
    .filter(([name]) => name !== 'Position'),
  ...Object.getOwnPropertyNames(library.Position)
    .filter((name) => typeof library.Position[name] === 'function' && isPublic(name))
    .map((name) => [`Position.${name}`, (...args) => library.Position[name](...args)]),
  ...Object.entries({
    game: 'tags',
    tree: 'tags winner finalSetup',
    node: 'comments commentsBefore glyphs commands clock clocks elapsed arrows circles',
  }).flatMap(([owner, names]) =>
    names
      .split(' ')
      .map((name) => [`${owner}.${name} =`, (value) => void (fixtures()[owner][name] = value)]),
  ),
  ...Object.entries(fixtures()).flatMap(([owner, object]) =>
    methodsOf(object)
      .filter(isPublic)
      .map((name) => [`${owner}.${name}`, (...args) => fixtures()[owner][name](...args)]),
  ),
];

const { game, position, cursor, tree } = fixtures();
const [record] = parsePdn(PDN);
const RIGHT = [
  english,
  game,
  position,
  cursor,
  record,
  game.toJSON(),
  game.legalMoves()[0],
  game.history,
  tree.toJSON(),
  position.toBytes(),
  { turn: 'white', pieces: position.pieces() },
  [record],
  PDN,
  'B:W21:B1',
  '15x22',
  'white',
  'man',
  0,
  2,
];
const WRONG = [
  undefined,
  null,
  true,
  -1,
  0.5,
  NaN,
  1n,
  '',
  'junk',
  Symbol('s'),
  [],
  [null],
  {},
  Object.create(null),
  () => 1,
  new Map(),
  new Date(0),
  Promise.resolve(),
  new Uint8Array(2),
  ...RIGHT.map(jsonCopy),
];
const OPTIONS =
  'variant fen position tags draws squares fullRoute terminator encoding bottom highlight marks title player path captures winner reason plies width turn pieces counters'.split(
    ' ',
  );

const wrong = fc.constantFrom(...WRONG);
const right = fc.constantFrom(...RIGHT);
const withField = (bases) =>
  fc.tuple(fc.constantFrom(...bases), fc.nat(), wrong).map(([base, index, value]) => {
    const names = Object.keys(base);
    return { ...base, [names[index % names.length]]: value };
  });
const argument = fc.oneof(
  right,
  wrong,
  fc
    .tuple(fc.constantFrom(...OPTIONS), fc.oneof(wrong, right))
    .map(([name, value]) => ({ [name]: value })),
  withField([english, record, game.toJSON(), game.legalMoves()[0]]),
  withField([tree.toJSON(), { turn: 'white', pieces: [] }]),
  withField(tree.toJSON().nodes).map((node) => ({ ...tree.toJSON(), nodes: [node] })),
  withField(record.moves).map((move) => ({ ...record, moves: [move] })),
);
const first = fc.oneof(argument, fc.constantFrom(english, position, record, PDN));

test.each(CALLS)('%s throws only a DraughtsError, with a sentence', async (_, call) => {
  await checkAsync(250, first, fc.array(argument, { maxLength: 2 }), async (subject, rest) => {
    try {
      const result = call(subject, ...rest);
      if (result?.[Symbol.asyncIterator]) await result.next();
    } catch (error) {
      if (!(error instanceof DraughtsError)) throw error;
      expect(error.message).toMatch(
        /\b(?:must|is|has|takes|holds|cannot|are|give|Unknown|Invalid|do|needs|was|saved)\b/,
      );
      expect(error.message).not.toMatch(/\[object|\b(?:no|the) \w+ an? (?:object|array|function)/);
    }
  });
});

test('a copy of a game, or its history, is refused by name', () => {
  expectError(
    () => formatPdn(jsonCopy(record)),
    'invalid-argument',
    /games\[0\]\.start must be a Position/,
  );
  expectError(() => formatPdn(game.history), 'invalid-argument', /games\[0\] must be a game/);
  expectError(() => cursor.make({}), 'cursor-misuse', /^A move must be an index, not an object/);
});

test.each([
  ['a promise', Promise.resolve({ player: 'white' })],
  ['a map', new Map([['player', 'white']])],
  [
    'a getter that throws',
    {
      get player() {
        throw new Error('no session');
      },
    },
  ],
])('options that are %s never let a move through', (_, options) => {
  expect(game.validate('15x22', options).error.code).toBe('not-your-turn');
});
