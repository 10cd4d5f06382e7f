import {
  bashni,
  english,
  formatMove,
  Game,
  international,
  parsePdn,
  Position,
  russian,
} from 'draughtskit';
import { OpeningBook } from 'draughtskit/openings';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/cli/match/random.js';
import { errorOf, expectError, played } from '../support/helpers.js';

const GAMES = `
  1. 11-15 23-19 2. 9-13 22-18 3. 15x22 1-0
  \n1. 9-13 23-19 2. 11-15 22-18 0-1
  \n1. 11-15 23-19 2. 9-13 26-23 1/2-1/2
  \n1. 11-15 22-18 *`;
const book = new OpeningBook(english, { plies: 4 });
for (const game of parsePdn(GAMES, { variant: english })) book.add(game);
const start = Position.initial(english);

function rowsAfter(from, moves, fen) {
  const { position } = played(from.variant, fen, moves);
  return from
    .moves(position)
    .map(
      ({ move, games, wins, draws, losses }) =>
        `${formatMove(position, move)} ${games} +${wins} =${draws} -${losses}`,
    );
}

test('it counts results for the side to move, merges transpositions and stops at its depth', () => {
  for (const copy of [book, OpeningBook.fromBytes(english, book.toBytes())]) {
    expect(rowsAfter(copy, '')).toEqual(['11-15 3 +1 =1 -0', '9-13 1 +0 =0 -1']);
    expect(rowsAfter(copy, '9-13 23-19 11-15')).toEqual(['22-18 2 +1 =0 -1', '26-23 1 +0 =1 -0']);
    expect([rowsAfter(copy, '11-15 23-19 9-13 22-18'), copy.games, copy.plies]).toEqual([[], 4, 4]);
    expect(copy.toBytes()).toEqual(book.toBytes());
  }
});

test('a game counts once for a position that recurs, and an aborted one has no result', () => {
  const fen = 'W:WK29:BK4';
  const game = played(english, fen, '29-25 4-8 25-29 8-4 29-25');
  game.abort();
  const own = new OpeningBook(english);
  own.add(game);
  expect(rowsAfter(own, '', fen)).toEqual(['29-25 1 +0 =0 -0']);
});

test('two stackings are two moves', () => {
  const [fen, route] = ['W:Wc1:Bb2,Kd2,b4,d4', 'c1xe3xc5xa3xc1'];
  const own = new OpeningBook(bashni);
  own.add(played(bashni, fen, route));
  expect(rowsAfter(OpeningBook.fromBytes(bashni, own.toBytes()), '', fen)).toEqual([
    `${route} 1 +1 =0 -0`,
  ]);
});

test('it picks by weight', () => {
  const pick = (number, weight) => book.pick(start, { random: () => number, weight })?.from;
  expect([
    pick(0),
    pick(0.74),
    pick(0.75),
    pick(0, ({ losses }) => losses),
    pick(0, () => 0),
  ]).toEqual([11, 11, 9, 9, undefined]);
  expectError(() => pick(0, () => NaN), 'invalid-argument', 'options.weight');
});

test('its counts are those of a plain tally', () => {
  const random = seededRandom(2);
  const own = new OpeningBook(international, { plies: 5 });
  const tally = new Map();
  for (let count = 0; count < 1500; count++) {
    const game = new Game(international);
    while (game.ply < 7) {
      game.play(game.legalMoves()[Math.floor(random() ** 3 * game.legalMoves().length)]);
    }
    own.add(game);
    for (const { before, after } of game.history.slice(0, 5)) {
      const { afters } =
        tally.get(before.key) ?? tally.set(before.key, { before, afters: [] }).get(before.key);
      afters.push(after.key);
    }
  }
  expect(own.size).toBe(tally.size);
  for (const { before, afters } of tally.values()) {
    expect(
      own
        .moves(before)
        .flatMap(({ move, games }) => Array(games).fill(before.after(move).key))
        .sort(),
    ).toEqual(afters.sort());
  }
});

test('other variants and damaged bytes are refused', () => {
  const bytes = book.toBytes();
  expectError(
    () => book.add(played(russian, undefined, 'c3-d4')),
    'invalid-argument',
    'not Russian',
  );
  expectError(() => book.add('1. 11-15'), 'invalid-argument', 'The game');
  expectError(
    () => OpeningBook.fromBytes(russian, bytes),
    'invalid-bytes',
    '"english", not russian',
  );
  for (const damaged of [bytes.slice(0, -1), bytes.with(-9, 77), new Uint8Array(3)]) {
    expect(errorOf(() => OpeningBook.fromBytes(english, damaged)).code).toBe('invalid-bytes');
  }
  expect(book.toBytes()).toEqual(bytes);
});
