import {
  formatLine,
  formatMove,
  Game,
  GameTree,
  international,
  poddavki,
  russian,
  treeFromPdn,
} from 'draughtskit';
import { findPuzzles, mistakePuzzles, readReview, reviewGame } from 'draughtskit/review';
import { expect, test } from 'vitest';
import { describe } from '../../src/review/puzzles/tags.js';

const QUICK = { nodes: 8000 };
const TAGS = '[GameType "20"] [Wit "A"] [Zwart "B"] [Event "Club"] [Date "2001.02.03"]';
const HAARLEM = `${TAGS} 1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *`;
const puzzlesIn = (variant, fen) => findPuzzles(new GameTree(variant, { fen }), QUICK);
const solutionOf = (puzzle) =>
  formatLine(
    puzzle.root.position,
    puzzle.mainLine().map(({ move }) => move),
  );

test('a shot is given once, with its tags, and survives PDN', async () => {
  const steps = [];
  const onProgress = ({ done }) => steps.push(done);
  const puzzles = await findPuzzles(treeFromPdn(HAARLEM), { ...QUICK, onProgress });
  const copies = puzzles.map((puzzle) => treeFromPdn(puzzle.toPdn()));
  expect(copies.map(solutionOf)).toEqual([
    expect.stringMatching(/^1\.\.\. 23-29 2\. 3[34]x2[34] /),
  ]);
  expect(puzzles[0].toPdn()).toContain('\n2... 23-29 3. ');
  expect(copies[0].tags).toMatchObject({
    Source: 'A - B, Club, 2001-02-03, move 2',
    Themes: expect.stringMatching(/^sacrifice, shot, /),
    Difficulty: expect.stringMatching(/^[12]$/),
  });
  expect(steps).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test('a solution ends when the gain is plain', async () => {
  const puzzles = await puzzlesIn(russian, 'W:Wf4,g3,h2:Bb4,d4,h6');
  expect(puzzles.map(solutionOf)).toEqual(['1. f4-g5 h6xf4 2. g3xa5']);
});

test.each([
  ['one for two', '[GameType "25"] [FEN "W:Wf4,g3,h2:Bb4,d4,h6"] 1. f4-g5 h6xf4 2. g3xa5', true],
  ['one for one', '[GameType "20"] 1. 32-28 19-23 2. 28x19 14x23 3. 33-28', false],
  [
    "the other side's crowning",
    '[GameType "20"] [FEN "W:W31,32:B1,44"] 1. 31-26 44-50 2. 26-21',
    false,
  ],
])('whether %s is a sacrifice', (_, pdn, isSacrifice) => {
  expect(describe(treeFromPdn(`${pdn} *`)).Themes.includes('sacrifice')).toBe(isSacrifice);
});

test.each([
  ['a level position', international, undefined],
  ['the larger of two captures', russian, 'W:Wa1,c1,e3,g1:Bd4,f4,d6,h8,b8'],
  ['a king that is one step away', international, 'W:W7,45,50:B15,20,25'],
  ['a king that wins at once', international, 'W:W6,25,37,38,42:B14,22,23,26,28,35'],
  ['a position that any move wins', international, 'W:W26,27,32,38,46-50:B16,17'],
  ['a game that is over', russian, 'W:Wa1:B'],
])('%s is no puzzle', async (_, variant, fen) => {
  expect(await puzzlesIn(variant, fen)).toEqual([]);
});

/** Every line to the end of the game, with no search: 1 if the side to move wins within the plies. */
function winsWithin(game, plies) {
  return game.legalMoves().filter((move) => {
    const { turn } = game;
    const next = game.clone();
    next.play(move);
    if (next.outcome || plies < 2) return next.outcome?.winner === turn;
    return next.legalMoves().every((reply) => {
      const later = next.clone();
      later.play(reply);
      return later.outcome
        ? later.outcome.winner === turn
        : winsWithin(later, plies - 2).length > 0;
    });
  });
}

test('in a giveaway game, the solution wins the game, and every quick win is accepted', async () => {
  const fen = 'B:Wb6,d2,c1,g1:Bd8,g7,h6,g5';
  const [puzzle] = await puzzlesIn(poddavki, fen);
  expect([puzzle.winner, puzzle.tags.Themes]).toEqual([
    'black',
    expect.stringContaining('wins-game'),
  ]);
  const plies = puzzle.mainLine().length;
  for (const node of [puzzle.root, ...puzzle.mainLine()].filter(
    ({ ply }) => ply % 2 === 0 && ply < plies,
  )) {
    const wins = winsWithin(new Game(poddavki, { position: node.position }), plies - node.ply);
    expect(node.children.map(({ move }) => move)).toEqual(expect.arrayContaining(wins));
    expect(wins).toContain(node.children[0].move);
  }
});

test("a side's mistakes are practised with every sound move accepted", async () => {
  const review = await reviewGame(treeFromPdn(HAARLEM), { nodes: 1000 });
  expect(await mistakePuzzles(review, { ...QUICK, color: 'black' })).toEqual([]);
  const [{ root }, ...others] = await mistakePuzzles(review, { nodes: 1000, color: 'white' });
  const moves = root.children.map(({ move, glyphs }) => formatMove(root.position, move) + glyphs);
  expect([others, moves.at(-1)]).toEqual([[], '37-32?']);
  // The two main lines of the opening books.
  expect(moves).toEqual(expect.arrayContaining(['33-29', '38-32']));
});

test("practice has the game's move numbers, and shows why the game's move fails", async () => {
  const { tree } = await reviewGame(treeFromPdn(HAARLEM), QUICK);
  const [puzzle] = await mistakePuzzles(readReview(treeFromPdn(tree.toPdn())), QUICK);
  const played = treeFromPdn(puzzle.toPdn()).root.children.at(-1);
  const moves = [...played.walk()].map(({ move }) => move);
  // The Haarlem shot gives two men for four.
  expect(formatLine(played.before, moves, { moveNumber: played.moveNumber })).toMatch(
    /^2\. 37-32 23-29 3\. 3[34]x2[34] \S+ 4\. \S+ 19x26/,
  );
  expect(played.comments).toEqual([
    'This was played in the game. Black answers 23-29 and wins 2 pieces.',
  ]);
});

test.each([
  // Each puts a man where it is taken for nothing.
  ['[GameType "21"] [FEN "B:W19,29,30,31:B4,5,8,10:H0:F31"] 31. 10-15', 31, '19x10 and wins'],
  ['[GameType "20"] [FEN "B:W28,47,48,49:B1,2,3,18:H0:F40"] 40... 18-23', 40, '28x19 and wins'],
])('practice of %s starts at move %i', async (pdn, moveNumber, reason) => {
  const review = await reviewGame(treeFromPdn(`${pdn} *`), QUICK);
  const [puzzle] = await mistakePuzzles(review, QUICK);
  const played = treeFromPdn(puzzle.toPdn()).root.children.at(-1);
  expect([played.moveNumber, played.comments[0]]).toEqual([
    moveNumber,
    expect.stringContaining(reason),
  ]);
});
