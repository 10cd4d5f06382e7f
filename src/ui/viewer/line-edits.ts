import type { GameTree, TreeNode } from '../../core/index.js';
import { branchOf, rankOf } from './navigation.js';

/** A change to a tree's lines, made at a node. */
interface LineEdit {
  applies(node: TreeNode): boolean;
  /** Whether the main line would lose moves by it. */
  cutsMainLine(node: TreeNode): boolean;
  /** Returns the node to show. */
  apply(node: TreeNode): TreeNode;
}

export const LINE_EDITS = {
  promote: {
    applies: (node) => branchOf(node) !== undefined,
    cutsMainLine: (node) => rankOf(branchOf(node)!) === 1 && !branchOf(branchOf(node)!.parent!),
    apply(node): TreeNode {
      branchOf(node)!.promote();
      return node;
    },
  },
  makeMainLine: {
    applies: (node) => branchOf(node) !== undefined,
    cutsMainLine: () => true,
    apply(node): TreeNode {
      node.makeMainLine();
      return node;
    },
  },
  remove: {
    applies: (node) => node.parent !== undefined,
    cutsMainLine: (node) => !branchOf(node),
    apply(node): TreeNode {
      node.remove();
      return node.parent!;
    },
  },
} satisfies Record<string, LineEdit>;

export type EditName = keyof typeof LINE_EDITS;

function winnerOnBoard(tree: GameTree): GameTree['winner'] {
  return (tree.mainLine().at(-1) ?? tree.root).toGame().outcome?.winner;
}

/** Whether the edit would remove a result that the moves cannot give again, such as a resignation. */
export function losesResult(name: EditName, tree: GameTree, node: TreeNode): boolean {
  const { winner } = tree;
  return (
    winner !== undefined && LINE_EDITS[name].cutsMainLine(node) && winner !== winnerOnBoard(tree)
  );
}

/** A result belongs to the main line, so a new main line has only the one that its board shows. */
export function applyEdit(name: EditName, tree: GameTree, node: TreeNode): TreeNode {
  const isCut = LINE_EDITS[name].cutsMainLine(node);
  const next = LINE_EDITS[name].apply(node);
  const winner = isCut ? winnerOnBoard(tree) : tree.winner;
  if (winner !== tree.winner) {
    tree.tags = Object.fromEntries(
      Object.entries(tree.tags).filter(([tag]) => tag !== 'EndReason'),
    );
    tree.winner = winner;
  }
  return next;
}
