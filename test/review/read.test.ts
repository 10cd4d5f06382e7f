import { readFileSync } from 'node:fs';
import {
  antidraughts,
  english,
  formatMove,
  Game,
  GameTree,
  international,
  parseFen,
  parsePdn,
  treeFromPdn,
} from 'draughtskit';
import { readReview, reviewGame } from 'draughtskit/review';
import { expect, test } from 'vitest';

const HAARLEM = '1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22';
const gameOf = (moves) => treeFromPdn(`[GameType "20"] ${moves} *`);
const reviewed = (game) => reviewGame(game, { nodes: 1000 });
const faultsIn = ({ moves }) =>
  moves
    .filter(({ verdict }) => /inaccuracy|mistake|blunder/.test(verdict))
    .map(({ node, verdict, better }) => [node.ply, verdict, formatMove(node.before, better)]);
const factsOf = (review) => [
  faultsIn(review),
  review.accuracy,
  review.turningPoint?.node.ply,
  review.moves.map(({ score, chances, loss }) => [score, chances.toFixed(9), loss.toFixed(9)]),
];

function playedOut(variant, fen) {
  const game = new Game(variant, { fen });
  while (!game.outcome) game.play(game.legalMoves()[0]);
  return game;
}

function withSetup() {
  const tree = new GameTree(international);
  const setup = gameOf('1. 32-28 18-23').mainLine()[1].position;
  tree.root.play('1-6', { setup: parseFen(international, 'B:W50:B1') }).play('37-32', { setup });
  return tree;
}

test.each([
  ['a blunder', () => gameOf(HAARLEM)],
  ["the author's marks and scores", () => gameOf(HAARLEM.replace('37-32', '37-32! {[%eval 0.9]}'))],
  ['set-ups', withSetup],
  ['a win on the board', () => playedOut(english, 'B:W21,22,26,27:B9,10,11,12')],
  ['a giveaway win', () => playedOut(antidraughts, 'W:W32,33,38:B13,18,19')],
])('a review of a game with %s is read back from its PDN', async (_, create) => {
  const review = await reviewed(create());
  expect(factsOf(readReview(parsePdn(review.tree.toPdn())[0]))).toEqual(factsOf(review));
});

test('a review that the last release wrote has what that release reported', () => {
  const { work } = JSON.parse(
    readFileSync('test/fixtures/released/cf6efd2/playground.json', 'utf8'),
  );
  const { edits, reviews } = JSON.parse(work.find(({ title }) => /first game/.test(title)).text);
  const review = readReview(treeFromPdn(edits[1]));
  const { white, black } = reviews[1].sides;
  expect(review.accuracy).toEqual({ white: white.accuracy, black: black.accuracy });
  expect([faultsIn(review), review.turningPoint.node.ply]).toEqual([[[3, 'blunder', '38-32']], 3]);
  expect(review.turningPoint.line).toHaveLength(10);
});

test.each([
  ['its comment is rewritten', (node) => (node.comments = ['The Haarlem shot'])],
  ['its better line is removed', (node) => node.parent.children[1].remove()],
  ['its score is changed', (node) => (node.evaluation = { score: 0 })],
  ['a variation is added', (node) => node.play('17-21')],
])('a blunder is still known when %s', async (_, edit) => {
  const review = await reviewed(gameOf(HAARLEM));
  edit(review.tree.mainLine()[2]);
  expect(factsOf(readReview(review.tree))).toEqual(factsOf(review));
});

test.each([
  ['goes on', (line) => line[5].play('28x17')],
  ['is cut short', (line) => line[5].remove()],
  ['has another last move', (line) => line[4].play('17-21').makeMainLine()],
  ['follows the better line', (line) => line[1].children[1].makeMainLine()],
])('a game whose main line %s needs another review', async (_, edit) => {
  const { tree } = await reviewed(gameOf(HAARLEM));
  edit(tree.mainLine());
  expect(readReview(tree)).toBeUndefined();
});

test.each([
  '',
  HAARLEM,
  '1. 32-28 {[%eval 0.10]} 18-23 {[%eval 0.10]}',
  '{[%eval 0.00]} 1. 32-28 {[%eval 0.00]} 18-23 {[%eval 0.00]} 2. 37-32?? {[%eval -2.00]}',
])('"%s" holds no review', (moves) => {
  expect(readReview(gameOf(moves))).toBeUndefined();
});

test('a game that is read by other rules needs another review, which replaces the first', async () => {
  const { tree } = await reviewed(gameOf('1. 32-28 18-23 2. 37-32'));
  const untagged = tree.toPdn().replace('[GameType "20"]', '');
  expect(readReview(treeFromPdn(untagged, { variant: international }))).toBeDefined();
  const giveaway = treeFromPdn(untagged, { variant: antidraughts });
  expect(readReview(giveaway)).toBeUndefined();
  const again = await reviewed(giveaway);
  expect(factsOf(readReview(again.tree))).toEqual(factsOf(again));
});

test('a review is read back whatever its variant is called', async () => {
  const { tree } = await reviewed(playedOut({ ...english, id: 'our [own] {game}' }, 'B:W21:B9'));
  expect(readReview(tree)).toBeDefined();
});
