import { followsSetup } from '../../common/nodes.js';
import { endOf, judgeMove, nextOf } from '../../common/puzzle.js';
import { type Color, type GameTree, type Move, sameMove, type TreeNode } from '../../core/index.js';

/** One puzzle as far as the solver has come. Only `advance` changes it, and it knows no DOM. */
export interface Attempt {
  readonly tree: GameTree;
  readonly phase: 'solving' | 'replying' | 'solved' | 'revealed';
  /** The last move that the solver may know. */
  readonly reached: TreeNode;
  /** On the board. It is `reached`, unless the solver is looking through the moves that are listed. */
  readonly shown: TreeNode;
  /** Whether the board is to go on to `reached` by itself. */
  readonly isPlayingOut: boolean;
  /** How much of the next move is given away. */
  readonly hint: 'piece' | 'move' | undefined;
  readonly wrong: WrongMove | undefined;
  /** Another try keeps these. */
  readonly help: { readonly mistakes: number; readonly hints: number; readonly revealed: boolean };
}

/** The wrong move just tried, with what the tree says of it. */
interface WrongMove {
  readonly move: Move;
  readonly comments: readonly string[];
  /** The end of the line that shows why, if the tree has one. */
  readonly refutation: TreeNode | undefined;
}

export type Action =
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'show'; readonly node: TreeNode }
  /** `tick` ends the pause before a move that the board makes by itself. */
  | { readonly type: 'tick' | 'hint' | 'retry' | 'reveal' };

export function begin(tree: GameTree): Attempt {
  return {
    ...standingOn(tree.root),
    tree,
    phase: 'solving',
    help: { mistakes: 0, hints: 0, revealed: false },
  };
}

export function solverOf({ tree }: Attempt): Color {
  return tree.root.position.turn;
}

export function isOver({ phase }: Attempt): boolean {
  return phase === 'solved' || phase === 'revealed';
}

/** Whether the board is away from the position to be solved, in the line of a wrong move. */
export function isInRefutation({ wrong, shown, reached }: Attempt): boolean {
  return wrong !== undefined && shown.path !== reached.path;
}

export function awaitsTick({ phase, isPlayingOut }: Attempt): boolean {
  return phase === 'replying' || isPlayingOut;
}

export function allows(attempt: Attempt, type: Action['type']): boolean {
  const { phase, hint, reached, wrong } = attempt;
  return {
    move: phase === 'solving' && !isInRefutation(attempt),
    hint: phase === 'solving' && hint !== 'move',
    tick: awaitsTick(attempt),
    retry: reached.ply > 0 || wrong !== undefined,
    reveal: !isOver(attempt),
    show: isOver(attempt) || wrong?.refutation !== undefined,
  }[type];
}

/** An action that is not allowed gives the same attempt. */
export function advance(attempt: Attempt, action: Action): Attempt {
  if (!allows(attempt, action.type)) return attempt;
  const { tree, reached, hint, help } = attempt;
  switch (action.type) {
    case 'move':
      return tryMove(attempt, action.move);
    case 'tick':
      return attempt.isPlayingOut ? playOut(attempt) : reach(attempt, nextOf(reached) ?? reached);
    case 'hint':
      return {
        ...attempt,
        ...standingOn(reached),
        hint: hint ? 'move' : 'piece',
        help: { ...help, hints: help.hints + 1 },
      };
    case 'retry':
      return isInRefutation(attempt) ? reach(attempt, reached) : { ...begin(tree), help };
    case 'reveal':
      return playOut({
        ...attempt,
        ...standingOn(reached),
        phase: 'revealed',
        reached: endOf(reached),
        help: { ...help, revealed: true },
      });
    case 'show':
      return { ...attempt, shown: action.node, isPlayingOut: false };
  }
}

function standingOn(node: TreeNode): Omit<Attempt, 'tree' | 'phase' | 'help'> {
  return { reached: node, shown: node, isPlayingOut: false, hint: undefined, wrong: undefined };
}

/** A wrong move is not played, so the next try can follow at once. */
function tryMove(attempt: Attempt, move: Move): Attempt {
  const { tree, reached, help } = attempt;
  const { path, comments } = judgeMove(reached, move);
  if (path) return reach(attempt, tree.nodeAt(path)!);
  const known = reached.children.find(
    (child) => !followsSetup(child) && sameMove(child.move!, move),
  );
  return {
    ...attempt,
    wrong: { move, comments, refutation: known && nextOf(known) && endOf(known) },
    help: { ...help, mistakes: help.mistakes + 1 },
  };
}

function reach(attempt: Attempt, node: TreeNode): Attempt {
  const goingOn = node.position.turn === solverOf(attempt) ? 'solving' : 'replying';
  return { ...attempt, ...standingOn(node), phase: nextOf(node) ? goingOn : 'solved' };
}

function playOut(attempt: Attempt): Attempt {
  const { reached } = attempt;
  const shown = reached.line()[attempt.shown.ply] ?? reached;
  return { ...attempt, shown, isPlayingOut: shown.ply < reached.ply };
}
