import type { GameTree, TreeNode } from '../../core/index.js';
import { branchOf, rankOf } from './navigation.js';

/** A change to a tree's lines, made at a node. */
interface LineEdit {
  applies(node: TreeNode): boolean;
  /** The node from whose ply on the main line would lose its moves, if it would lose any. */
  cutsMainLineAt(node: TreeNode): TreeNode | undefined;
  /** Returns the node to show. */
  apply(node: TreeNode): TreeNode;
}

export const LINE_EDITS = {
  promote: {
    applies: (node) => branchOf(node) !== undefined,
    cutsMainLineAt(node): TreeNode | undefined {
      const branch = branchOf(node)!;
      return rankOf(branch) === 1 && !branchOf(branch.parent!) ? branch : undefined;
    },
    apply(node): TreeNode {
      branchOf(node)!.promote();
      return node;
    },
  },
  makeMainLine: {
    applies: (node) => branchOf(node) !== undefined,
    cutsMainLineAt: (node) => node.line().find((each) => rankOf(each) > 0),
    apply(node): TreeNode {
      node.makeMainLine();
      return node;
    },
  },
  remove: {
    applies: (node) => node.parent !== undefined,
    cutsMainLineAt: (node) => (branchOf(node) ? undefined : node),
    apply(node): TreeNode {
      node.remove();
      return node.parent!;
    },
  },
} satisfies Record<string, LineEdit>;

export type EditName = keyof typeof LINE_EDITS;

/** Whether the edit would take a result off the main line that its moves do not give, such as a resignation. */
export function losesResult(name: EditName, tree: GameTree, node: TreeNode): boolean {
  const { resultNode } = tree;
  const cut = LINE_EDITS[name].cutsMainLineAt(node);
  if (!cut || !resultNode || cut.ply > resultNode.ply) return false;
  return tree.outcome?.reason !== resultNode.toGame().outcome?.reason;
}
