import {
  Game,
  gameFromJSON,
  gameFromPdn,
  treeFromGame,
  treeFromJSON,
  treeFromPdn,
  variantFromJSON,
} from 'draughtskit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { conformance } from '../../support/helpers.js';

const { slowToRestore, stuck } = conformance('heavy-games');

function expectReadBack(game) {
  const tree = treeFromGame(game);
  const saved = game.toJSON();
  expect(gameFromJSON(saved).toJSON()).toEqual(saved);
  expect(gameFromPdn(game.toPdn()).toJSON().moves).toBe(saved.moves);
  expect(treeFromJSON(tree.toJSON()).toJSON()).toEqual(tree.toJSON());
  expect(treeFromPdn(tree.toPdn()).toJSON().nodes).toEqual(tree.toJSON().nodes);
}

describe('where captures are optional', () => {
  test('a step is played and read without ranking any capture', () => {
    let ranked = 0;
    const rules = variantFromJSON(slowToRestore.variant);
    const counting = { description: 'counts', compare: () => (ranked++, 0) };
    const variant = { ...rules, capture: { ...rules.capture, precedence: [counting] } };
    const game = new Game(variant);
    for (const move of slowToRestore.cycle.split(' ')) game.play(move);
    const plies = [
      gameFromJSON(game.toJSON(), { variant }).ply,
      gameFromPdn(game.toPdn(), { variant }).ply,
      treeFromJSON(treeFromGame(game).toJSON(), { variant }).toJSON().nodes.length,
    ];
    expect([plies, ranked]).toEqual([[4, 4, 4], 0]);
    new Game(variant, { fen: 'W:WKa1:Ba2,b1' }).legalMoves();
    expect(ranked).toBeGreaterThan(0);
  });

  test('a long game that passes up dense captures reads back', () => {
    const game = new Game(variantFromJSON(slowToRestore.variant));
    for (const move of `${slowToRestore.cycle} `.repeat(50).trim().split(' ')) game.play(move);
    expectReadBack(game);
  });

  test.each(['english', 'frisian', 'dameo', 'bashni', 'srand'])(
    'the steps accepted in %s are those listed',
    (id) => {
      const variant = variantFromJSON({ id: 'free', extends: id, capture: { compulsory: false } });
      const { squares } = variant.board;
      const picks = fc.array(fc.nat(), { minLength: 20, maxLength: 60 });
      fc.assert(
        fc.property(picks, (choices) => {
          const game = new Game(variant);
          for (const choice of choices) {
            const moves = game.legalMoves();
            if (moves.length > 0) game.play(moves[choice % moves.length]);
          }
          const listed = game.legalMoves().filter(({ path }) => path.length === 2);
          const accepted = squares
            .filter((from) => game.position.pieceAt(from)?.color === game.turn)
            .flatMap((from) => squares.map((to) => game.validate({ path: [from, to] }).move ?? []))
            .flat();
          expect(new Set(accepted)).toEqual(new Set(listed));
        }),
        { seed: 1, numRuns: 4 },
      );
    },
  );

  test('a capture that has the ends of a step is not taken for it', () => {
    const variant = variantFromJSON({
      id: 'h',
      extends: 'russian',
      capture: { compulsory: false },
    });
    const fen = 'W:WKe1:Bf2,f4,d4,h8';
    const game = new Game(variant, { fen });
    expect(game.validate({ from: 'e1', to: 'c3' }).error.code).toBe('ambiguous');
    expect(game.validate('e1-c3').move.captures).toEqual([]);
    expect(game.validate({ path: ['e1', 'c3'], promotes: true }).ok).toBe(false);
    // Only once the man on d4 is taken can White move through that square.
    const read = gameFromPdn(`[FEN "${fen}"] 1. e1xc3 h8-g7 2. c3-e5`, { variant });
    expect(read.history[0].move.captures).toHaveLength(3);
  });
});

test('a game that stops at a position too complex to list reads back', () => {
  expectReadBack(gameFromJSON(stuck.saved));
});
