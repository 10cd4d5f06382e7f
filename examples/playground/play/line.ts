import type { GameTree, TreeNode } from 'draughtskit';
import type { Work } from '../work/work.js';

/** Where the game stands, whichever position is being looked at. */
export function endOf(tree: GameTree): TreeNode {
  return tree.mainLine().at(-1) ?? tree.root;
}

/** Whether its result is more than the board shows: a resignation, say, or a file's score. */
export function hasWrittenResult({ resultNode, outcome }: GameTree): boolean {
  return !!resultNode && outcome?.reason !== resultNode.toGame().outcome?.reason;
}

/** The player's last move, which goes with any reply. The computer's opening move is not theirs. */
export function moveToTakeBack(tree: GameTree, human: Work['human']): TreeNode | undefined {
  return tree
    .mainLine()
    .filter(({ before }) => human === 'both' || before!.turn === human)
    .at(-1);
}

/** Whether more than bare moves comes after a node. */
export function hasNotesAfter(node: TreeNode): boolean {
  return [...node.walk()].some(
    (each) =>
      each.children.length > 1 ||
      (each !== node &&
        [each.comments, each.commentsBefore, each.glyphs, each.arrows, each.circles].flat().length >
          0),
  );
}
