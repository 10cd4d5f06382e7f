import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import * as library from 'draughtskit';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { ENTRIES } from '../scripts/entries.js';
import { BoardSettings } from '../src/ui/board/board-settings.js';
import { createViewerSettings } from '../src/ui/viewer/viewer-settings.js';
import { checkAsync } from './support/arbitraries.js';
import { expectError, played } from './support/helpers.js';
import { apiReport, MODULES } from './support/released.js';

const { archives, endgames, learning, live, openings, search } = MODULES;
const { Cursor, DraughtsError, english, formatPdn, parsePdn } = library;
const PDN = '[GameType "21"] 1. 11-15! {[%clk 0:01]} (1. 9-13) 22-18 *';
const jsonCopy = (value) => JSON.parse(JSON.stringify(value));

const tables = endgames.buildTables(english, { pieces: 2 });
const encoder = learning.createEncoder(english);

/** Each makes a fresh object, since a call may change it. */
const FRESH = {
  game: () => played(english, undefined, '11-15 22-18'),
  position: () => FRESH.game().position,
  cursor() {
    const cursor = new Cursor(FRESH.position());
    cursor.generate();
    return cursor;
  },
  board: () => english.board,
  live: () => new live.LiveGame(FRESH.game(), { timeControl: '60+1', clocksStart: 0 }),
  tree: () => library.treeFromPdn(PDN),
  node: () => FRESH.tree().mainLine()[0],
  book: () => new openings.OpeningBook(english),
  deck: () => openings.twoMove,
  opening: () => openings.twoMove.openings[0],
  encoder: () => encoder,
  tables: () => tables,
  gameCursor: () => new library.GameCursor(FRESH.game()),
  engine: () => new search.Engine(english),
  weights: () => MODULES.weights.englishWeights(),
  searcher: () =>
    new search.Searcher(() => {
      throw new DraughtsError('worker-failed', 'The worker is not started');
    }),
};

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
const api = Object.keys(MODULES).map(apiReport).join('');
const isPublic = (name) => new RegExp(`^ +(?:static |readonly )?${name}[(<:]`, 'm').test(api);

const peer = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
await once(peer, 'listening');
afterAll(() => void peer.close());

const isPlain = (value) =>
  value === undefined || Object.prototype.toString.call(value) === '[object Object]';
const over = (defaults, given, forced) =>
  isPlain(given) ? { ...defaults, ...given, ...forced } : given;
const NO_PROGRAM = fileURLToPath(new URL('no-such-program', import.meta.url));
const SERVED = { input: [], output: { write() {} }, searcher: { search() {} } };

/** Where right arguments would start long work, another program or a connection, they are tamed. */
const TAMED = {
  search: (start, options) => [start, over({ nodes: 50 }, options)],
  solve: (start, options) => [start, over({ nodes: 50 }, options)],
  trainWeights: (variant, options) => [variant, over({}, options, { signal: AbortSignal.abort() })],
  chooseMove: (start, options) => [start, over({ level: 1 }, options)],
  startHubEngine: (options) => [over({}, options, { command: NO_PROGRAM })],
  serveHub: (options) => [over(SERVED, options)],
  connectDxp: (options) => [over({}, options, { host: '127.0.0.1', port: peer.address().port })],
  listenDxp: (options) => [over({}, options, { host: '127.0.0.1', port: 0 })],
};
// The elements need a page, so their settings stand in for them.
const NOT_CALLED = [
  'DraughtsError',
  'Position',
  'DraughtsBoard',
  'DraughtsViewer',
  'DraughtsPuzzle',
];

function callOf(name, exported) {
  if (/^[A-Z]/.test(name)) return (...args) => new exported(...args);
  return (...args) => exported(...(TAMED[name]?.(...args) ?? args));
}

function settingsOf(element, create) {
  return Object.keys(create().values).map((name) => [
    `${element}.${name} =`,
    (value) => {
      const settings = create();
      settings.set(name, value);
      for (const message of settings.problems.values()) expectClear({ message });
    },
  ]);
}

const CALLS = [
  ...Object.entries(MODULES).flatMap(([path, exports]) =>
    Object.entries(exports)
      .filter(([name, value]) => typeof value === 'function' && !NOT_CALLED.includes(name))
      .map(([name, exported]) => [`${path}: ${name}`, callOf(name, exported)]),
  ),
  ['OpeningBook.fromBytes', (...args) => openings.OpeningBook.fromBytes(...args)],
  [
    'a filter',
    archives.gameFilter({
      player: 'a',
      from: '1900',
      result: 'white',
      fen: 'B:W21:B1',
      unique: true,
    }),
  ],
  ['a filter by result', archives.gameFilter({ result: '1-0', fen: 'B:W21:B1' })],
  ['a filter for duplicates', archives.gameFilter({ unique: true })],
  ...settingsOf('board', () => new BoardSettings()),
  ...settingsOf('viewer', createViewerSettings),
  ...Object.getOwnPropertyNames(library.Position)
    .filter((name) => typeof library.Position[name] === 'function' && isPublic(name))
    .map((name) => [`Position.${name}`, (...args) => library.Position[name](...args)]),
  ...Object.entries({
    game: 'tags guessedFrom',
    tree: 'tags winner outcome guessedFrom finalSetup',
    node: 'comments commentsBefore glyphs commands clock clocks elapsed evaluation arrows circles notes result',
  }).flatMap(([owner, names]) =>
    names
      .split(' ')
      .map((name) => [`${owner}.${name} =`, (value) => void (FRESH[owner]()[name] = value)]),
  ),
  ...Object.keys(FRESH).flatMap((owner) =>
    methodsOf(FRESH[owner]())
      .filter(isPublic)
      .map((name) => [
        `${owner}.${name}`,
        (...args) => FRESH[owner]()[name](...(TAMED[name]?.(...args) ?? args)),
      ]),
  ),
];

const [game, position, cursor, tree] = [
  FRESH.game(),
  FRESH.position(),
  FRESH.cursor(),
  FRESH.tree(),
];
const [record] = parsePdn(PDN);
const savedLive = { ...FRESH.live().toJSON(), offer: { type: 'draw', by: 'white' } };
const RIGHT = [
  english,
  game,
  position,
  cursor,
  record,
  game.toJSON(),
  game.legalMoves()[0],
  game.history,
  tree,
  tree.mainLine()[0],
  tree.toJSON(),
  savedLive,
  { type: 'move', move: '15x22', ply: 2 },
  position.toBytes(),
  tables,
  tables.toBytes(),
  FRESH.weights().toBytes(),
  new openings.OpeningBook(english).toBytes(),
  { postMessage() {}, on() {} },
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
  ...RIGHT.filter((value) => value !== tables && !value.parent).map(jsonCopy),
];
const OPTIONS =
  'variant fen position tags draws squares fullRoute terminator encoding bottom highlight marks title player path captures winner reason plies width turn pieces counters preferredVariant setup depth nodes milliseconds lines signal onProgress evaluate tables variants level random weight maxBytes from result unique args cwd parameters timeout name input output searcher onLine weights clock moves games timeControl delay lag clocksStart flagFall offers pliesBetweenOffers'.split(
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
  withField([tree.toJSON(), savedLive, { turn: 'white', pieces: [] }]),
  withField(tree.toJSON().nodes).map((node) => ({ ...tree.toJSON(), nodes: [node] })),
  withField([{ ...tables, probe() {}, bestMoves: () => [], variant: english, pieces: 2 }]).map(
    (each) => ({ tables: each }),
  ),
  withField(record.moves).map((move) => ({ ...record, moves: [move] })),
);
const first = fc.oneof(argument, fc.constantFrom(english, position, record, PDN));

/** What is at fault: a field's path, or a noun with its article. */
const PLACE =
  /^(?:[a-z]\w*|(?:The|An?|Each) [^,:]+?|PDN|Variations|Action \d+)(?:\.\w+|\[[^\]]+\])*/.source;
const ARGUMENT_FAULT = new RegExp(
  `${PLACE} (?:must .+, not \\S.*|must (?:give|nest) .+|has no field ".*"; it takes .+|(?:has|cannot) .+[,;] .+|is no legal move in .+)$`,
);

function expectClear({ code, message }) {
  expect(message).toMatch(code === 'invalid-argument' ? ARGUMENT_FAULT : /^\S.* \S+ \S/);
  expect(message).not.toMatch(
    /\[object|\p{Cc}|^undefined|\b(?:in|the|variant) (?:undefined|null)\b|Cannot read|is not (?:a function|iterable)|\b(?:no|the) \w+ an? (?:object|array|function)|must be (.+), not \1$/u,
  );
  // The list of fields is the library's own; what it quotes of the caller's must be short.
  expect(message.replace(/; it takes [\w, ]+$/, '').length).toBeLessThan(500);
}

test('every import path is tried', () => {
  expect(Object.keys(MODULES).length).toBe(Object.keys(ENTRIES).length);
});

test.each(CALLS)('%s throws only a DraughtsError, which names the fault', async (_, call) => {
  await checkAsync(300, first, fc.array(argument, { maxLength: 2 }), async (subject, rest) => {
    try {
      const result = await call(subject, ...rest);
      if (result?.[Symbol.asyncIterator]) await result.next();
      await result?.close?.();
    } catch (error) {
      if (!(error instanceof DraughtsError)) throw error;
      expectClear(error);
    }
  });
});

test('bytes from another realm are taken', () => {
  const foreign = (bytes) => runInNewContext('Uint8Array.from(bytes).buffer', { bytes });
  const book = new openings.OpeningBook(english, { plies: 7 });
  expect(endgames.loadTables(english, foreign(tables.toBytes())).pieces).toBe(2);
  expect(openings.OpeningBook.fromBytes(english, foreign(book.toBytes())).plies).toBe(7);
});

test('half-made tables and games are refused by name', () => {
  expectError(
    () => search.search(game, { tables: { probe() {} } }),
    'invalid-argument',
    /^options\.tables must be endgame tables/,
  );
  expectError(
    () => FRESH.book().add({ moves: [null] }),
    'invalid-argument',
    /^game\.moves\[0\] must be an object, not null$/,
  );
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
  expect(game.validate('15x22', options).error.code).toBe('malformed');
});
