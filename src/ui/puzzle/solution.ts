import { followsSetup } from '../../common/nodes.js';
import { type GameTree, type Move, sameMove, type TreeNode } from '../../core/index.js';

// How a tree is read as a puzzle.

/** Why a tree is no puzzle: it has no solution, or one that sets up another position on its way. */
export type Flaw = 'no-moves' | 'set-up';

const WEAK_GLYPHS = ['?', '??', '?!', '$2', '$4', '$6'];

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

/** Whether a move solves, and the tree's node for it. A wrong move may have one too. */
export function judge(
  node: TreeNode,
  move: Move,
): { isRight: true; child: TreeNode } | { isRight: false; child: TreeNode | undefined } {
  const { children } = node;
  const known = children.filter((child) => !followsSetup(child) && sameMove(child.move!, move));
  const right = known.find(
    ({ path, glyphs }) =>
      path === children[0]!.path || !glyphs.some((glyph) => WEAK_GLYPHS.includes(glyph)),
  );
  return right ? { isRight: true, child: right } : { isRight: false, child: known[0] };
}
