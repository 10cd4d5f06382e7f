import {
  GameTree,
  IllegalMoveError,
  type Move,
  type MoveInput,
  parseMove,
  type Refusal,
  sameMove,
  type TreeNode,
} from '../core/index.js';
import { mustBe } from '../plumbing/checks.js';
import { DraughtsError } from '../plumbing/errors.js';
import { followsSetup } from './nodes.js';

// How a tree is read as a puzzle, by `draughtskit/review` and by the element alike.

/** Why a tree is no puzzle: it has no solution, or one that sets up another position on its way. */
export type Flaw = 'no-moves' | 'set-up';

/** What became of a solver's move. It is plain data, and gives away no later move of theirs. */
export interface PuzzleJudgement {
  /** `right` if the solver has more to find, and `solved` if not. `wrong` is for a legal move. */
  readonly verdict: 'right' | 'solved' | 'wrong' | 'illegal';
  /** Which of the moves it is about, from 0: the last, or an earlier one that was not `right`. */
  readonly index: number;
  /** The path of that move's node, if it is `right` or has `solved` the puzzle. */
  readonly path?: string | undefined;
  /** The opponent's answer to such a move, if the line has one. */
  readonly reply?: Move | undefined;
  /** What the puzzle says of the move, whether it is right or wrong. */
  readonly comments: readonly string[];
  /** Why it is `illegal`. */
  readonly refusal?: Refusal | undefined;
}

const FLAWS = { 'no-moves': 'no moves', 'set-up': 'a set-up between its moves' };
const WEAK_GLYPHS = ['?', '??', '?!', '$2', '$4', '$6'];

/** The ids in a `Themes` tag that are not words already. */
const THEME_NAMES = /* @__PURE__ */ new Map([
  ['king-shot', 'shot for a king'],
  ['king-capture', 'capturing a king'],
  ['quiet-move', 'quiet move'],
  ['wins-material', 'winning material'],
  ['wins-game', 'winning the game'],
]);

/** In English. An author's own theme stays as it is written. */
export function themeName(id: string): string {
  return THEME_NAMES.get(id) ?? id;
}

export function flawOf(tree: GameTree): Flaw | undefined {
  const solution = tree.mainLine();
  if (solution.length === 0) return 'no-moves';
  return solution.some(followsSetup) ? 'set-up' : undefined;
}

/** The solver's best move, or the opponent's reply; `undefined` where the line is over. */
export function nextOf({ children: [first] }: TreeNode): TreeNode | undefined {
  return first && !followsSetup(first) ? first : undefined;
}

/** The last node of the line that goes on from this one. */
export function endOf(node: TreeNode): TreeNode {
  let end = node;
  for (let next = nextOf(end); next; next = nextOf(next)) end = next;
  return end;
}

/**
 * Judges a solver's moves, as `<draughts-puzzle>` does. `moves` lists all of theirs so far, without
 * the replies, and may be any value from a client: what is no move is `illegal`. It changes nothing,
 * and throws only for a tree that is no puzzle.
 *
 * @example
 * ```ts
 * import { treeFromPdn } from 'draughtskit';
 * import { judgePuzzle } from 'draughtskit/review';
 *
 * const puzzle = treeFromPdn('[GameType "25"] [FEN "W:Wf4,g3,h2:Bb4,d4,h6"] 1. f4-g5 h6xf4 2. g3xa5 *');
 * judgePuzzle(puzzle, ['f4-g5', 'g3xa5']).verdict; // => 'solved'
 * ```
 */
export function judgePuzzle(puzzle: GameTree, moves: unknown): PuzzleJudgement {
  if (!((puzzle as unknown) instanceof GameTree)) throw mustBe('The puzzle', 'a GameTree', puzzle);
  const flaw = flawOf(puzzle);
  if (flaw) {
    throw new DraughtsError('invalid-argument', `The tree has ${FLAWS[flaw]}, so it is no puzzle`);
  }
  if (!Array.isArray(moves) || moves.length === 0) {
    const message = "The moves must be an array of all the solver's moves, with at least one";
    const refusal: Refusal = { code: 'malformed', message, candidates: [] };
    return { verdict: 'illegal', index: 0, comments: [], refusal };
  }
  let node = puzzle.root;
  for (let index = 0; ; index++) {
    const judgement = { ...judgeMove(node, moves[index]), index };
    if (judgement.verdict !== 'right' || index === moves.length - 1) return judgement;
    node = nextOf(puzzle.nodeAt(judgement.path!)!)!;
  }
}

/** Judges the solver's move at a node of the solution. */
export function judgeMove(
  { position, children }: TreeNode,
  input: unknown,
): Omit<PuzzleJudgement, 'index'> {
  let move: Move;
  try {
    move = parseMove(position, input as MoveInput);
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    const { code, message, candidates, detail } = error;
    return { verdict: 'illegal', comments: [], refusal: { code, message, candidates, detail } };
  }
  const known = children.filter((child) => !followsSetup(child) && sameMove(child.move!, move));
  const right = known.find(
    ({ path, glyphs }) =>
      path === children[0]!.path || !glyphs.some((glyph) => WEAK_GLYPHS.includes(glyph)),
  );
  if (!right) return { verdict: 'wrong', comments: known[0]?.comments ?? [] };
  const reply = nextOf(right);
  const verdict = reply && nextOf(reply) ? 'right' : 'solved';
  return { verdict, path: right.path, reply: reply?.move, comments: right.comments };
}
