import { randomUUID } from 'node:crypto';
import {
  formatFen,
  formatMove,
  gameFromJSON,
  gameFromPdn,
  getVariant,
  parseFen,
  perft,
  Position,
  positionFromBytes,
  treeFromJSON,
  treeFromPdn,
  variantFromJSON,
  variantToJSON,
} from 'draughtskit';
import { loadTables } from 'draughtskit/endgames';
import { liveGameFromJSON } from 'draughtskit/live';
import { OpeningBook } from 'draughtskit/openings';
import { loadWeights } from 'draughtskit/search';
import { createGameState, gameFromState, gameReducer } from 'draughtskit/state';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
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

test.each([...released('af300df/tables'), ...released('1.0.0/tables')])(
  'stored $variant tables',
  ({ variant, bytes, ...held }) => {
    const tables = loadTables(getVariant(variant), bytesOf(bytes));
    const probes = held.probes.map(({ fen }) => ({
      fen,
      ...tables.probe(parseFen(tables.variant, fen)),
    }));
    expect({ pieces: tables.pieces, probes }).toEqual(held);
  },
);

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

test.each(released('cf6efd2/variants'))('the stored variant $whole.id', (stored) => {
  const { whole, written = whole, fen } = stored;
  for (const variant of [whole, written].map((definition) => variantFromJSON(definition))) {
    const start = Position.initial(variant);
    expect([formatFen(start), perft(start, 4)]).toEqual([fen, stored.perft]);
    expect(variantToJSON(variant)).toMatchObject(whole);
  }
});

describe.each(released('cf6efd2/games'))('a stored house game, $saved.variant', (stored) => {
  const options = { variant: variantFromJSON(stored.rules) };
  const factsOf = (game) => [game.toFen(), game.ply, game.outcome, game.tags.Event];
  const facts = [stored.fen, stored.ply, stored.outcome, stored.saved.tags.Event];

  test('opens whole, given its variant', () => {
    expect(factsOf(gameFromJSON(stored.saved, options))).toEqual(facts);
    expect(factsOf(gameFromPdn(stored.pdn, options))).toEqual(facts);
  });

  test('opens whole as a tree', () => {
    for (const tree of [treeFromJSON(stored.tree, options), treeFromPdn(stored.treePdn, options)]) {
      const line = tree.mainLine();
      expect([[...tree.walk()].length, line[1].comments]).toEqual([stored.nodes, ['A note']]);
      expect([formatFen(line.at(-1).position), tree.outcome]).toEqual([stored.fen, stored.outcome]);
    }
  });

  test('is never taken for a built-in variant', () => {
    expect(() => gameFromJSON(stored.saved)).toThrow(/custom variant/);
    expect(() => gameFromPdn(stored.pdn)).toThrow(/custom variant/);
  });
});

test.each([...released('cf6efd2/weights'), ...released('1.0.0/weights')])(
  'stored weights %#',
  ({ variant, bytes, ...held }) => {
    const rules = typeof variant === 'string' ? getVariant(variant) : variantFromJSON(variant);
    const weights = loadWeights(rules, bytesOf(bytes));
    const scores = held.scores.map(({ fen }) => ({
      fen,
      score: weights.evaluate(parseFen(rules, fen)),
    }));
    expect({ games: weights.games, scores }).toEqual(held);
  },
);

test.each([...released('cf6efd2/live-games'), ...released('1.0.0/live-games')])(
  'a stored live $saved.game.variant game',
  (stored) => {
    const { rules, saved, now, pdn, ...held } = stored;
    const variant = rules && variantFromJSON(rules);
    const live = liveGameFromJSON(saved, { variant });
    const { game, offer, deadline } = live;
    const found = { fen: game.toFen(), outcome: game.outcome, offer, deadline };
    // JSON has no Infinity, which is an untimed game's time.
    expect(JSON.parse(JSON.stringify({ ...found, times: live.times(now) }))).toEqual(held);
    const [before, after] = [pdn, live.toPdn()].map((text) =>
      treeFromPdn(text, { variant })
        .mainLine()
        .map(({ path, clock }) => [path, clock]),
    );
    expect(after).toEqual(before);
  },
);

test.each([...released('af300df/server-rows'), ...released('cf6efd2/server-rows')])(
  'the server row $id',
  async (row) => {
    if (row.now) vi.setSystemTime(row.now);
    const stopping = new AbortController();
    onTestFinished(() => {
      stopping.abort();
      vi.useRealTimers();
    });
    const store = memoryStore();
    await store.save(row.id, row.json, 0);
    const headers = row.token ? { Authorization: `Bearer ${row.token}` } : {};
    const app = createApp(store, { stopping: stopping.signal });
    const reply = await app.request(`/games/${row.id}`, { headers });
    const { legalMoves, drawOffer, rules, ...state } = row.state;
    expect(await reply.json()).toMatchObject({
      ...state,
      ...(drawOffer && { offer: { type: 'draw', by: drawOffer } }),
      ...(rules && { live: { game: { houseRules: rules } } }),
      legalMoves: expect.arrayContaining(legalMoves),
    });
  },
);

test.each(released('1.0.0/states'))('stored game state %#', (stored) => {
  const { fen, outcome, history, undone } = stored;
  expect(createGameState(gameFromState(stored))).toMatchObject({ fen, outcome, history });
  expect(gameFromState(stored).tags.Event).toBe('Stored');
  expect(gameReducer(stored, { type: 'redo' }).ply).toBe(history.length + undone);
});

test('a row of the first server, which is a saved game alone', async () => {
  const [{ saved, fen }] = released('games');
  const [id, store, stopping] = [randomUUID(), memoryStore(), new AbortController()];
  onTestFinished(() => stopping.abort());
  await store.save(id, JSON.stringify(saved), 0);
  const reply = await createApp(store, { stopping: stopping.signal }).request(`/games/${id}`);
  expect(await reply.json()).toMatchObject({ fen, moves: saved.moves.split(' ') });
});
