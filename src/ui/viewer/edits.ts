import type { GameTree, TreeNode } from '../../core/index.js';
import { copyNode, savedNodesOf } from './copies.js';
import { type ListedGame, listTree } from './games.js';
import { rankOf } from './navigation.js';

/**
 * Changes a game's tree in place, and returns the edit that undoes this. It finds its node by path,
 * so it works on a copy of the tree too, and leaves alone what the app has changed elsewhere.
 */
export type Edit = (game: ListedGame) => Edit;

type Tags = GameTree['tags'];

const NOTHING: Edit = () => NOTHING;

/** Does nothing if the app has removed the node. */
function at(path: string, edit: (node: TreeNode, tree: GameTree, game: ListedGame) => Edit): Edit {
  return (game) => {
    const tree = game.open()!;
    const node = tree.nodeAt(path);
    return node ? edit(node, tree, game) : NOTHING;
  };
}

function inTurn(edits: readonly Edit[]): Edit {
  return (game) => inTurn(edits.map((edit) => edit(game)).reverse());
}

/** Gives a move another place among its siblings. */
export function rank(path: string, place: number): Edit {
  return at(path, (node) => {
    const old = rankOf(node);
    for (let each = old; each > place; each--) node.promote();
    for (const sibling of node.parent!.children.slice(old + 1, place + 1)) sibling.promote();
    return rank(path, old);
  });
}

export function makeMainLine(node: TreeNode): Edit {
  const branches = node.line().filter((each) => rankOf(each) > 0);
  return inTurn(branches.map(({ path }) => rank(path, 0)));
}

/** Sets some of a node's notes, in the order given. */
export function annotate(path: string, notes: Partial<TreeNode>): Edit {
  return at(path, (node, tree) => {
    const { commands, commentsBefore } = node;
    const { comments = [] } = savedNodesOf(tree).get(path)!;
    Object.assign(node, notes);
    return annotate(path, { commands, comments, commentsBefore });
  });
}

/** Removes a move and all that follows it. */
export function remove(path: string): Edit {
  return at(path, (node, tree) => {
    const earlier = tree.clone();
    node.remove();
    return restore(earlier.nodeAt(path)!, earlier);
  });
}

/** Removes a new move, and brings back the result if that has gone with it. */
export function takeBack(path: string, oldResult: Edit): Edit {
  const mend = at('', (_, { resultNode }, game) => (resultNode ? NOTHING : oldResult(game)));
  return inTurn([remove(path), mend]);
}

/**
 * Puts a removed branch back. `play` cannot make every branch: not one whose move a sibling repeats,
 * for example. Then the earlier tree takes the place of the game's, so that nothing is lost.
 */
function restore(branch: TreeNode, earlier: GameTree): Edit {
  return at(branch.parent!.path, (_, tree, game) => {
    if (!graft(listTree(tree.clone()), branch, earlier)) return replace(earlier)(game);
    graft(game, branch, earlier);
    return remove(branch.path);
  });
}

/** Copies a branch of the `earlier` tree into a game, and says whether the copy is exact. */
function graft(game: ListedGame, branch: TreeNode, earlier: GameTree): boolean {
  const saved = savedNodesOf(earlier);
  const nodes = [...branch.walk()];
  if (!nodes.every((node) => copyNode(game.open()!, node, saved.get(node.path)!))) return false;
  rank(branch.path, rankOf(branch))(game);
  const ending = earlier.resultNode?.path;
  for (const { path } of nodes) {
    const { result } = saved.get(path)!;
    if (path === ending) recordAt(game, path, () => earlier.tags);
    else if (result) recordAt(game, path, (tags) => ({ ...tags, ...result }));
  }
  return true;
}

function replace(tree: GameTree): Edit {
  return (game) => {
    const old = game.open()!;
    game.replace(tree);
    return replace(old);
  };
}

/** A tree records a result at the end of its main line, so the node is made that end for a moment. */
function recordAt(game: ListedGame, path: string, withResult: (tags: Tags) => Tags): void {
  const node = game.open()!.nodeAt(path);
  if (!node) return;
  // The main line's move goes last, so that it is the first to come back.
  const later = node.children.map((child) => remove(child.path)).reverse();
  const undo = inTurn([makeMainLine(node), ...later])(game);
  const tree = game.open()!;
  tree.tags = withResult(tree.tags);
  undo(game);
}

/** Clears the main line's result, with its reason, for `record` to give another. */
export function changeResult(record: (tree: GameTree, game: ListedGame) => void): Edit {
  return at('', (_, tree, game) => {
    const undo = resultAsIn(tree);
    tree.outcome = null;
    record(tree, game);
    return undo;
  });
}

/** Brings back the result that a tree has now. */
export function resultAsIn({ tags, resultNode }: GameTree): Edit {
  return changeResult((tree, game) => {
    if (resultNode) recordAt(game, resultNode.path, () => tags);
    else tree.tags = tags;
  });
}
