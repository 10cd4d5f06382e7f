import { international, treeFromPdn } from 'draughtskit';
import { reviewGame } from 'draughtskit/review';
import { Engine } from 'draughtskit/search';
import { describe, expect, test } from 'vitest';

const gameOf = (moves) => treeFromPdn(`[GameType "20"] ${moves} *`);
const scoresOf = (tree) => [tree.root, ...tree.mainLine()].map(({ commands }) => commands.eval);
const reviewed = async (tree, options) =>
  (await reviewGame(treeFromPdn(tree.toPdn()), { nodes: 2000, ...options })).tree;
/** An engine for which every position is level, so that its scores can be told from any others. */
const level = () => ({ searcher: new Engine(international, { evaluate: () => 0 }), depth: 1 });

describe("a game's own scores", () => {
  const SCORED = '{[%eval 0.1]} 1. 32-28 {[%eval 0.77,24]} 18-23 2. 37-32 {[%eval +M3]} 23-29';

  test('stay as they were written, and only the other moves are scored', async () => {
    const tree = await reviewed(gameOf(SCORED), level());
    expect(scoresOf(tree)).toEqual(['0.1', '0.77,24', '0.00', '+M3', '0.00']);
  });

  test("outlast a second review, which replaces the first one's", async () => {
    const first = await reviewed(gameOf(SCORED));
    expect(first.mainLine()[3].evaluation.score).toBeLessThan(-50);
    const second = await reviewed(first, level());
    expect(scoresOf(second)).toEqual(['0.1', '0.77,24', '0.00', '+M3', '0.00']);
  });

  test('include one on the move that ends the game', async () => {
    const tree = await reviewed(gameOf('[FEN "W:W28:B23"] 1. 28x19 {[%eval 99.00]}'));
    expect(scoresOf(tree)).toEqual(['#1', '99.00']);
  });

  test('include those that were changed or added after a review', async () => {
    const first = await reviewed(gameOf('1. 32-28 18-23 2. 37-32 23-29'));
    const [, second, , last] = first.mainLine();
    const reply = second.children[1].children[0];
    last.evaluation = { score: -300 };
    reply.evaluation = { score: 12 };
    const again = await reviewed(first, level());
    expect(scoresOf(again)).toEqual(['0.00', '0.00', '0.00', '0.00', '-3.00']);
    expect(again.nodeAt(reply.path).evaluation).toEqual({ score: 12 });
  });
});
