import { brazilian, english, Game, parseFen, russian } from 'draughtskit';
import { getDeck } from 'draughtskit/openings';
import { expect, test } from 'vitest';
import { expectError, fixture, played } from '../support/helpers.js';

function rowsOf(name) {
  const lines = fixture(`conformance/${name}-ballots.tsv`).toString().trim().split('\n');
  return lines
    .filter((line) => !line.startsWith('#'))
    .slice(1)
    .map((line) => line.split('\t'));
}

function expectDeck(name, variant, size, rows) {
  const deck = getDeck(name);
  const describe = (openings) =>
    openings.map((opening) => [opening.number, JSON.stringify(opening.start())]);
  const wanted = (barred) =>
    rows
      .filter((row) => row.barred === barred)
      .map(({ number, game }) => [number, JSON.stringify(game)]);
  expect([deck.variant, deck.size, describe(deck.openings), describe(deck.barred)]).toEqual([
    variant,
    size,
    wanted(false),
    wanted(true),
  ]);
  expect(JSON.stringify(deck.start(size - 1))).toBe(wanted(false).at(-1)[1]);
}

test.each([
  ['three-move', 156],
  ['two-move', 43],
])('%s is as published', (name, size) => {
  const rows = rowsOf(name).map(([number, ...rest]) => ({
    number: Number(number),
    barred: rest.at(-1).startsWith('barred'),
    game: played(english, undefined, rest.slice(0, -1).join(' ')),
  }));
  expectDeck(name, english, size, rows);
});

test('eleven-man is as published', () => {
  const [black, white] = ['black', 'white'].map((side) =>
    rowsOf('eleven-man').filter((row) => row[0] === side),
  );
  const without = (first, gone) =>
    Array.from({ length: 12 }, (_, index) => first + index).filter(
      (square) => square !== Number(gone),
    );
  const rows = white.flatMap(([, row, whiteMan, reply, lost]) =>
    black.map(([, column, blackMan, move]) => ({
      number: 50 * (row - 1) + Number(column),
      barred: lost.split(',').includes(column),
      game: played(
        english,
        `B:W${without(21, whiteMan)}:B${without(1, blackMan)}`,
        `${move} ${reply}`,
      ),
    })),
  );
  expectDeck('eleven-man', english, 2253, rows);
});

test.each(
  [
    [russian, 'idf', 745],
    [russian, 'fmjd', 736],
    [russian, 'basic', 150],
    [brazilian, 'idf', 736],
    [brazilian, 'fmjd', 725],
    [brazilian, 'basic', 150],
  ].map(([variant, ...rest]) => [variant.id, ...rest, variant]),
)('%s-%s is as published', (id, table, size, variant) => {
  function afterFlying(text) {
    const flights = new Map(text.split(' ').map((entry) => entry.split('>')));
    const fen = new Game(variant).toFen().replace(/[a-h]\d/g, (name) => flights.get(name) ?? name);
    return new Game(variant, {
      position: parseFen(variant, fen).withTurn(text.includes(' ') ? 'white' : 'black'),
    });
  }
  const rows = rowsOf(id)
    .filter((row) => row[0] === table)
    .map(([, number, kind, text]) => ({
      number,
      barred: false,
      game:
        kind === 'fly' ? afterFlying(text) : played(variant, undefined, text === '-' ? '' : text),
    }));
  expectDeck(`${id}-${table}`, variant, size, rows);
});

test('a start takes options, and bad requests are refused', () => {
  const deck = getDeck('two-move');
  expect(deck.start(0, { draws: 'claimed' }).draws).toBe('claimed');
  expectError(() => deck.start(43), 'invalid-argument', 'from 0 to 42');
  expectError(() => deck.start(0, { fen: 'W:W1:B2' }), 'invalid-argument', '"fen"');
  expectError(() => getDeck('four-move'), 'invalid-argument', 'three-move, two-move');
});
