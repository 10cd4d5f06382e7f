import { inspect } from 'node:util';
import {
  english,
  formatDiagram,
  formatFen,
  formatMove,
  GameTree,
  international,
  perft,
  russian,
} from 'draughtskit';
import { buildTables } from 'draughtskit/endgames';
import { evaluate } from 'draughtskit/search';
import { describe, expect, test } from 'vitest';
import { expectError, played } from '../../support/helpers.js';

// What people who come from other libraries try first.

test('a played move has its text, which is a whole route only where it must be', () => {
  const textsOf = (...game) => played(...game).history.map(({ text }) => text);
  expect(textsOf(russian, undefined, '22-18 f6-e5 d4:f6')).toEqual(['c3-d4', 'f6-e5', 'd4xf6']);
  expect(textsOf(international, 'W:W32:B17,27', '32x21x12')).toEqual(['32x12']);
  expect(textsOf(english, 'B:W14,15,22,23:B10', '10x19x26')).toEqual(['10x19x26']);
});

describe.each([
  ['a game', played(english)],
  ['a position', played(english).position],
])('the legal moves of %s', (_, owner) => {
  const endsOf = (filter) => owner.legalMoves(filter).map(({ to }) => to);

  test('can be those of one piece', () => {
    expect([11, '11', 'f6'].map((from) => endsOf({ from }).sort())).toEqual(
      Array(3).fill([15, 16]),
    );
    expect([endsOf({ from: 1 }), endsOf({ from: 22 })]).toEqual([[], []]);
    expect([endsOf({}).length, endsOf({ from: undefined }).length]).toEqual([7, 7]);
  });

  test.each([
    [11, /such as \{ from: 11 \}/],
    ['f6', /such as/],
    [[11], /such as/],
    [null, /such as/],
    [{ square: 11 }, /no field "square"; it takes from/],
    [{ from: 33 }, /^from must be/],
  ])('refuse %j', (filter, message) => {
    expectError(() => owner.legalMoves(filter), 'invalid-argument', message);
  });

  test('are all given to a caller of a callback', () => {
    const list = owner.legalMoves.bind(owner);
    const results = [...[11, 'a', { other: 1 }].map(list), list(new Event('click')), list(list())];
    expect(results.map(({ length }) => length)).toEqual([7, 7, 7, 7, 7]);
  });
});

test('a game that is over has no move for any piece', () => {
  const game = played(english);
  game.resign('white');
  expect(game.legalMoves({ from: 11 })).toEqual([]);
});

test('a game and a position are shown by their FEN', () => {
  const game = played(english, 'W:W22:B18', '22x15');
  expect([String(game.position), `${game}`]).toEqual(['B:W15:B', 'B:W15:B']);
  expect([game.start, game, game.clone()].map((value) => inspect(value))).toEqual([
    'Position (english) W:W22:B18',
    ...Array(2).fill('Game (english, ply 1, white won: no-pieces) B:W15:B'),
  ]);
  expect(inspect(Object.getPrototypeOf(game))).toBe('{}');
});

test('an error says what to call instead', () => {
  const game = played(english);
  const tables = buildTables(english, { pieces: 2 });
  for (const use of [formatDiagram, formatFen, evaluate, (given) => tables.probe(given)]) {
    for (const holder of [game, new GameTree(english).root]) {
      expectError(() => use(holder), 'invalid-argument', 'pass its .position');
    }
  }
  expectError(() => perft(game, 1), 'invalid-argument', 'pass its .position');
  expectError(() => game.position.after('11-15'), 'malformed', 'parseMove');
  const move = game.play('11-15');
  expectError(() => formatMove(game.position, move), 'no-piece', 'game.history');
});

test.each([{ playr: 'black' }, { player: 'Black' }, 'black'])(
  'the options %j are malformed, and no matter of whose turn it is',
  (options) => {
    const { error } = played(english).validate('11-15', options);
    expect([error.code, error.detail]).toEqual(['malformed', { kind: 'bad-options' }]);
  },
);
