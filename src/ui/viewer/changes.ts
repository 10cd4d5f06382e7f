import type { GameTree, Square, TreeNode } from '../../core/index.js';
import type { Shapes } from '../board/types.js';
import {
  annotate,
  changeResult,
  type Edit,
  makeMainLine,
  rank,
  remove,
  resultAsIn,
  takeBack,
} from './edits.js';
import type { ListedGame } from './games.js';
import { branchOf, rankOf } from './navigation.js';

/** The changes to a tree's lines, each with the nodes at which it can be made. */
export const LINE_CHANGES = {
  promote: (node) => branchOf(node) !== undefined,
  makeMainLine: (node) => branchOf(node) !== undefined,
  remove: (node) => node.parent !== undefined,
} satisfies Record<string, (node: TreeNode) => boolean>;

export type LineChange = keyof typeof LINE_CHANGES;
export type CommentField = 'comments' | 'commentsBefore';

/** What a reader can do to a game, at the node that is shown. */
export type Change =
  | { kind: 'move'; route: readonly Square[] }
  | { kind: LineChange }
  | { kind: CommentField; text: string }
  | { kind: 'shapes'; shapes: Shapes }
  | { kind: 'result'; winner: GameTree['winner'] };

export interface Made {
  /** The node to show. */
  readonly path: string;
  /** Missing if the tree is as it was. */
  readonly undo?: Edit;
}

export function makeChange(game: ListedGame, node: TreeNode, change: Change): Made {
  const { path, parent } = node;
  const by = (edit: Edit): Made => ({ path, undo: edit(game) });
  switch (change.kind) {
    case 'move':
      return play(game.open()!, node, change.route);
    case 'promote': {
      const branch = branchOf(node);
      return branch ? by(rank(branch.path, rankOf(branch) - 1)) : { path };
    }
    case 'makeMainLine':
      return branchOf(node) ? by(makeMainLine(node)) : { path };
    case 'remove':
      return parent ? { ...by(remove(path)), path: parent.path } : { path };
    case 'comments':
    case 'commentsBefore':
      return by(annotate(path, { [change.kind]: change.text.trim() === '' ? [] : [change.text] }));
    case 'shapes':
      return by(annotate(path, change.shapes));
    case 'result':
      return by(changeResult((tree) => (tree.winner = change.winner)));
  }
}

function play(tree: GameTree, node: TreeNode, route: readonly Square[]): Made {
  const known = node.children.length;
  const oldResult = resultAsIn(tree);
  const { path } = node.play({ path: route });
  if (node.children.length === known) return { path };
  // A result that was given before any move goes along with the main line: at once, or after an undo.
  const mayTakeResult = [path, tree.root.path].some((each) => each === tree.resultNode?.path);
  return { path, undo: mayTakeResult ? takeBack(path, oldResult) : remove(path) };
}
