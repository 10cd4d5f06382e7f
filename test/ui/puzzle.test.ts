import { GameTree, international, parseFen, parseMove, treeFromPdn, variants } from 'draughtskit';
import { expect, test } from 'vitest';
import { advance, allows, awaitsTick, begin } from '../../src/ui/puzzle/attempt.js';
import { feedbackOn, shapesOf } from '../../src/ui/puzzle/feedback.js';
import { NO_PUZZLES, openPuzzle, withGames } from '../../src/ui/puzzle/state.js';
import { defaultPuzzleWords } from '../../src/ui/puzzle/words.js';
import { listSmallFile, listTree } from '../../src/ui/viewer/games.js';

const start = (moves) => begin(treeFromPdn(`[GameType "20"] ${moves} *`));

/** Each step is a move, or the type of another action. */
function after(first, ...steps) {
  return steps.reduce(
    (attempt, step) =>
      advance(
        attempt,
        /\d/.test(step)
          ? { type: 'move', move: parseMove(attempt.shown.position, step) }
          : { type: step },
      ),
    first,
  );
}

const LINE = '1. 32-28 19-23 2. 28x19';

test('the solution is played in turn with its replies', () => {
  const replying = after(start(LINE), '32-28');
  expect([replying.phase, awaitsTick(replying)]).toEqual(['replying', true]);
  expect(after(replying, '19-23')).toBe(replying);
  expect(after(replying, 'tick')).toMatchObject({ phase: 'solving', shown: { ply: 2 } });
  expect(after(replying, 'tick', '28x19').phase).toBe('solved');
});

test('a line that ends with a reply is solved once that is played', () => {
  const replying = after(start('1. 32-28 19-23 (1... 18-23 2. 33-29)'), '32-28');
  expect([replying.phase, after(replying, 'tick').phase]).toEqual(['replying', 'solved']);
});

test("the comment on the solver's last move outlasts a closing reply", () => {
  const solved = after(start('1. 32-28 {Centre} 19-23 {Forced}'), '32-28', 'tick');
  expect(feedbackOn(solved, defaultPuzzleWords).comments).toEqual(['Centre', 'Forced']);
});

test('an alternative may end at once, or go on with replies of its own', () => {
  const attempt = start('1. 32-28 (1. 31-26!?) (1. 33-28 18-23 2. 39-33) 19-23 2. 28x19');
  expect(after(attempt, '31-26').phase).toBe('solved');
  expect(after(attempt, '33-28', 'tick', '39-33').phase).toBe('solved');
  expect(after(attempt, '33-28', 'tick', '38-33').help.mistakes).toBe(1);
});

test.each(['?', '??', '?!', ' $2', ' $4', ' $6'])('an alternative marked %s is wrong', (mark) => {
  const attempt = after(start(`1. 32-28${mark} (1. 31-26${mark} {Too slow})`), '31-26');
  expect(attempt).toMatchObject({ shown: { ply: 0 }, wrong: { comments: ['Too slow'] } });
  expect(after(attempt, '32-28')).toMatchObject({ phase: 'solved', wrong: undefined });
});

test("a wrong move's line can be looked through, and another try comes back to where it was played", () => {
  const wrong = after(start('1. 32-28 18-23 2. 33-29 (2. 37-32? 23-29)'), '32-28', 'tick', '37-32');
  expect([wrong.shown.ply, allows(wrong, 'move')]).toEqual([2, true]);
  const looking = advance(wrong, { type: 'show', node: wrong.wrong.refutation });
  expect([looking.shown.ply, allows(looking, 'move')]).toEqual([4, false]);
  expect(feedbackOn(looking, defaultPuzzleWords).text).toMatch(/^37-32 is not/);
  expect(shapesOf(looking).arrows).toEqual([]);
  for (const way of ['retry', 'hint']) expect(after(looking, way, '33-29').phase).toBe('solved');
  expect(allows(after(start(LINE), '31-26'), 'show')).toBe(false);
});

test("themes are words, and an author's own stay as they are", () => {
  const ids = ['king-shot', 'king-capture', 'quiet-move', 'wins-game', 'two-for-one'];
  expect(defaultPuzzleWords.themes(ids)).toBe(
    'Themes: shot for a king, capturing a king, quiet move, winning the game, two-for-one',
  );
});

test('hints give the piece and then the move, and the tree keeps its own shapes until the end', () => {
  const attempt = start('{[%cal G3228]} 1. 32-28');
  const told = (...steps) => feedbackOn(after(attempt, ...steps), defaultPuzzleWords).text;
  expect([told('hint'), told('hint', 'hint')]).toEqual(['Move the piece on 32.', 'Play 32-28.']);
  expect(after(attempt, 'hint', 'hint', 'hint').help.hints).toBe(2);
  expect(shapesOf(attempt)).toEqual({ arrows: [], circles: [] });
  const back = advance(after(attempt, '32-28'), { type: 'show', node: attempt.tree.root });
  expect(shapesOf(back).arrows).toEqual([{ from: 32, to: 28, color: 'green' }]);
});

test('the solution is played out from where the solver stands, and solves nothing', () => {
  const shown = after(start(LINE), '32-28', 'reveal');
  expect(shown).toMatchObject({ phase: 'revealed', shown: { ply: 2 }, reached: { ply: 3 } });
  const ended = after(shown, 'tick');
  expect([ended.phase, ended.shown.ply, awaitsTick(ended)]).toEqual(['revealed', 3, false]);
});

test('another try starts again, and keeps the count of help', () => {
  const attempt = start(LINE);
  expect(allows(attempt, 'retry')).toBe(false);
  expect(after(attempt, '31-26', 'hint', 'reveal', 'retry')).toEqual({
    ...attempt,
    help: { mistakes: 1, hints: 1, revealed: true },
  });
});

test.each(variants)('a puzzle in $id is solved, and its tree is left as it was', (variant) => {
  const tree = new GameTree(variant);
  const [right, wrong] = tree.root.position.legalMoves();
  tree.root.play(right);
  const saved = tree.toJSON();
  const tried = advance(begin(tree), { type: 'move', move: wrong });
  expect([tried.phase, advance(tried, { type: 'move', move: right }).phase]).toEqual([
    'solving',
    'solved',
  ]);
  expect(tree.toJSON()).toEqual(saved);
});

test('a game with no moves, a damaged one and one with a set-up are no puzzles', () => {
  const flawIn = (pdn) => openPuzzle(listSmallFile(pdn), 1).flaw;
  expect(flawIn('[GameType "20"] [FEN "W:W32:B19"] *')).toBe('no-moves');
  expect(flawIn('[GameType "20"] 1. 32-28 19-23 2. 28-22 *').severity).toBe('error');
  expect(flawIn('hello').code).toBe('no-game');
  const tree = new GameTree(international);
  tree.root.play('32-28').play('1-6', { setup: parseFen(international, 'B:W50:B1') });
  expect(openPuzzle([listTree(tree)], 1)).toMatchObject({ flaw: 'set-up', attempt: undefined });
});

test('an attempt outlasts a new list only if its tree keeps its place', () => {
  const [one, two] = [start(LINE).tree, start(LINE).tree];
  const opened = withGames(NO_PUZZLES, [listTree(one)], 1);
  const state = { ...opened, attempt: after(opened.attempt, '32-28') };
  expect(withGames(state, [one, two].map(listTree), 1).attempt).toBe(state.attempt);
  expect(withGames(state, [two, one].map(listTree), 1).attempt.reached.ply).toBe(0);
});
