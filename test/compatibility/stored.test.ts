import {
  formatFen,
  formatMove,
  gameFromJSON,
  gameFromPdn,
  getVariant,
  parseFen,
  positionFromBytes,
  treeFromJSON,
  treeFromPdn,
} from 'draughtskit';
import { loadTables } from 'draughtskit/endgames';
import { OpeningBook } from 'draughtskit/openings';
import { describe, expect, test } from 'vitest';
import { createApp } from '../../examples/server/app.js';
import { memoryStore } from '../../examples/server/store.js';
import { released } from '../support/released.js';

const bytesOf = (text) => Buffer.from(text, 'base64');

describe.each([...released('games'), ...released('af300df/games')])(
  'a stored $saved.variant game',
  ({ saved, pdn, fen, winner, reason = expect.any(String) }) => {
    test.each([
      ['JSON', () => gameFromJSON(saved)],
      ['PDN', () => gameFromPdn(pdn)],
    ])('opens whole from %s', (_, load) => {
      const game = load();
      expect([game.variant.id, game.ply, game.toFen(), game.outcome, game.tags.Event]).toEqual([
        saved.variant,
        saved.moves.split(' ').length,
        fen,
        { winner, reason },
        saved.tags.Event,
      ]);
      expect(parseFen(game.variant, fen).equals(game.position)).toBe(true);
    });
  },
);

describe.each(released('af300df/trees'))('stored tree %#', ({ saved, pdn, winner, nodes }) => {
  const contentOf = (node) => ({
    ...Object.fromEntries(
      'path comments commentsBefore glyphs clock clocks elapsed arrows circles'
        .split(' ')
        .map((field) => [field, node[field]])
        .filter(([, value]) => !Array.isArray(value) || value.length > 0),
    ),
    fen: formatFen(node.position),
  });

  test.each([
    ['JSON', () => treeFromJSON(saved)],
    ['PDN', () => treeFromPdn(pdn)],
  ])('opens whole from %s', (_, load) => {
    const tree = load();
    expect([tree.variant.id, tree.winner]).toEqual([saved.variant, winner]);
    // The writer puts a FEN's squares in order.
    expect({ ...tree.tags, FEN: '' }).toMatchObject({ ...saved.tags, FEN: '' });
    expect([...tree.walk()].map(contentOf)).toEqual(nodes);
  });
});

test.each(released('af300df/positions'))(
  'the bytes of $variant $fen',
  ({ variant, fen, bytes }) => {
    const position = positionFromBytes(getVariant(variant), bytesOf(bytes));
    expect(formatFen(position)).toBe(fen);
    // Users look positions up by their bytes.
    expect(Buffer.from(position.toBytes())).toEqual(bytesOf(bytes));
  },
);

test.each(released('af300df/tables'))('stored $variant tables', ({ variant, bytes, ...held }) => {
  const tables = loadTables(getVariant(variant), bytesOf(bytes));
  const probes = held.probes.map(({ fen }) => ({
    fen,
    ...tables.probe(parseFen(tables.variant, fen)),
  }));
  expect({ pieces: tables.pieces, probes }).toEqual(held);
});

test.each(released('af300df/books'))('a stored $variant book', ({ variant, bytes, ...held }) => {
  const book = OpeningBook.fromBytes(getVariant(variant), bytesOf(bytes));
  expect([book.games, book.size, book.plies]).toEqual([held.games, held.size, held.plies]);
  for (const { fen, moves } of held.positions) {
    const position = parseFen(book.variant, fen);
    const found = book
      .moves(position)
      .map((entry) => ({ ...entry, move: formatMove(position, entry.move) }));
    expect(new Set(found)).toEqual(new Set(moves));
  }
});

test.each(released('af300df/server-rows'))('the server row $id', async (row) => {
  const store = memoryStore();
  await store.save(row.id, row.json, 0);
  const headers = row.token ? { Authorization: `Bearer ${row.token}` } : {};
  const reply = await createApp(store).request(`/games/${row.id}`, { headers });
  const { legalMoves, ...state } = row.state;
  expect(await reply.json()).toMatchObject({
    ...state,
    legalMoves: expect.arrayContaining(legalMoves),
  });
});
