import { MessageChannel } from 'node:worker_threads';
import { defineVariant, english, GameTree, noProgress, parseFen } from 'draughtskit';
import { mistakePuzzles, reviewGame } from 'draughtskit/review';
import { Searcher, serveSearch } from 'draughtskit/search';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startsOf } from '../../src/review/input.js';
import { scoreTurns } from '../../src/review/turns.js';

const FEN = 'W:WK29,28:BK4,5';
const SHUFFLE = ['29-25', '4-8', '25-29', '8-4'];

function shuffled(variant, plies) {
  const tree = new GameTree(variant, { fen: FEN });
  for (let node = tree.root; node.ply < plies;) node = node.play(SHUFFLE[node.ply % 4]);
  return tree;
}

/** How many times as much is counted in a game that is four times as long. */
async function growthOf(count) {
  const short = await count(40);
  expect(short).toBeGreaterThan(40);
  return (await count(160)) / short;
}

test.each(['this thread', 'a worker'])(
  'on %s, the moves played grow with the game',
  async (place) => {
    // A rule that is never met, and so only counts the moves that any game plays.
    const next = vi.fn(() => 0);
    const counter = {
      reason: 'counted',
      description: 'Moves',
      start: () => 0,
      next,
      isMet: () => false,
    };
    const variant = defineVariant({ ...english, id: 'counted', draws: [counter] });
    const { port1, port2 } = new MessageChannel();
    serveSearch(port2, { variants: [variant] });
    const worker = new Searcher(() => Object.assign(port1, { terminate: () => port1.close() }));
    onTestFinished(() => worker.close());
    const options = { nodes: 1, searcher: place === 'a worker' ? worker : undefined };
    const growth = await growthOf(async (plies) => {
      next.mockClear();
      const review = await reviewGame(shuffled(variant, plies), options);
      const moves = review.moves.map((move) => ({
        ...move,
        verdict: 'mistake',
        better: move.move,
      }));
      await mistakePuzzles({ ...review, moves }, options);
      return next.mock.calls.length;
    });
    expect(growth).toBeLessThan(4.5);
  },
);

test('the judging grows with the game, even if every move is a fault', async () => {
  const growth = await growthOf(async (plies) => {
    const chancesOf = vi.fn((score) => 0.5 + score / 1000);
    const best = async (start, _, moves = start.legalMoves()) => ({
      score: 200,
      line: [moves.at(-1)],
    });
    const analyst = { best, chancesOf, playOut() {}, report() {} };
    const turns = await scoreTurns(shuffled(english, plies).mainLine(), analyst, () => undefined);
    expect(turns.filter(({ isChecked }) => isChecked).length).toBeGreaterThan(plies / 3);
    return chancesOf.mock.calls.length;
  });
  expect(growth).toBeLessThan(4.5);
});

test('each move is judged in the game that leads to it, across set-ups and draws played past', () => {
  const draws = [{ ...noProgress({ plies: 5 }), immediate: true }];
  const tree = shuffled(defineVariant({ ...english, id: 'brief', draws }), 8);
  const play = (node, moves) => moves.reduce((last, move) => last.play(move), node);
  const last = play(tree.mainLine().at(-1), ['28-24', '4-8', '29-25']);
  play(last.play('29-25', { setup: parseFen(tree.variant, FEN) }), SHUFFLE.slice(1));
  const starts = startsOf(tree.mainLine());
  // A position stands in where the game is drawn, or has just been set up.
  expect(
    tree
      .mainLine()
      .map((node) => starts.get(node).drawCounts?.[0].pliesLeft ?? '-')
      .join(''),
  ).toBe('54321----54-432');
});
