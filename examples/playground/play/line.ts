import type { GameTree, Outcome, TreeNode } from 'draughtskit';
import type { Work } from '../work/work.js';

export function endOf(tree: GameTree): TreeNode {
  return tree.mainLine().at(-1) ?? tree.root;
}

/** Where the game stands: at the end of the main line, unless a path names an earlier node of it. */
export function headOf(tree: GameTree, path: string | undefined): TreeNode {
  return tree.mainLine().find((node) => node.path === path) ?? endOf(tree);
}

/** How a game that stands at this node of the main line has ended. Later moves do not count. */
export function outcomeAt(tree: GameTree, head: TreeNode): Outcome | null {
  return (tree.resultNode ?? endOf(tree)).ply <= head.ply ? tree.outcome : null;
}

/** Whether its result is more than the board shows: a resignation, say, or a file's score. */
export function hasWrittenResult({ resultNode, outcome }: GameTree): boolean {
  return !!resultNode && outcome?.reason !== resultNode.toGame().outcome?.reason;
}

/** The player's last move, which goes with any reply. The computer's opening move is not theirs. */
export function moveToTakeBack(head: TreeNode, human: Work['human']): TreeNode | undefined {
  return head
    .line()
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
