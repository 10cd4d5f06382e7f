import type { GameTree, ResultTags, TreeNode } from '../../core/index.js';
import { rankOf } from './navigation.js';

/**
 * Changes a tree in place, and returns the edit that undoes this. It finds its node by path, so it
 * works on a copy of the tree too, and leaves alone what the app has changed meanwhile.
 */
export type Edit = (tree: GameTree) => Edit;

const NOTHING: Edit = () => NOTHING;

/** Does nothing if the app has removed the node. */
export function at(path: string, edit: (node: TreeNode, tree: GameTree) => Edit): Edit {
  return (tree) => {
    const node = tree.nodeAt(path);
    return node ? edit(node, tree) : NOTHING;
  };
}

export function inTurn(edits: readonly Edit[]): Edit {
  return (tree) => inTurn(edits.map((edit) => edit(tree)).reverse());
}

/** Gives a move another place among its siblings. */
export function rank(path: string, place: number): Edit {
  return at(path, (node) => {
    const old = rankOf(node);
    node.moveTo(place);
    return rank(path, old);
  });
}

export function remove(path: string): Edit {
  return at(path, (node) => {
    node.remove();
    return restore(node);
  });
}

export function restore(branch: TreeNode): Edit {
  return at(branch.parent!.path, (_, tree) => remove(tree.restore(branch).path));
}

export function setResult(path: string, result: ResultTags | undefined): Edit {
  return at(path, (node) => {
    const old = node.result;
    node.result = result;
    return setResult(path, old);
  });
}
