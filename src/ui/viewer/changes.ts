import type { GameTree, Square, TreeNode } from '../../core/index.js';
import type { Shapes } from '../board/types.js';
import { type Edit, inTurn, rank, remove, setResult } from './edits.js';
import { branchOf, rankOf } from './navigation.js';
import { annotate } from './reversals.js';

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
  readonly undo?: Edit | undefined;
  /** Missing if that is as it was. */
  readonly resultFollows?: boolean;
}

export function makeChange(
  tree: GameTree,
  node: TreeNode,
  change: Change,
  resultFollows = false,
): Made {
  const { path, parent } = node;
  switch (change.kind) {
    case 'move':
      return play(tree, node, change.route, resultFollows);
    case 'promote': {
      const branch = branchOf(node);
      return { path, undo: branch && rank(branch.path, rankOf(branch) - 1)(tree) };
    }
    case 'makeMainLine': {
      const branches = node.line().filter((each) => rankOf(each) > 0);
      const edits = branches.map((branch) => rank(branch.path, 0));
      return edits.length > 0 ? { path, undo: inTurn(edits)(tree) } : { path };
    }
    case 'remove':
      return parent ? { path: parent.path, undo: remove(path)(tree) } : { path };
    case 'comments':
    case 'commentsBefore': {
      const comments = change.text.trim() === '' ? [] : [change.text];
      return { path, undo: annotate(node, { [change.kind]: comments }) };
    }
    case 'shapes':
      return { path, undo: annotate(node, change.shapes) };
    case 'result': {
      const isFirst = tree.root.children.length === 0 && !tree.resultNode;
      return { path, undo: setWinner(tree, change.winner), resultFollows: isFirst };
    }
  }
}

function play(
  tree: GameTree,
  node: TreeNode,
  route: readonly Square[],
  resultFollows: boolean,
): Made {
  const { children } = node;
  const isEnd = children.length === 0 && node.path === tree.resultNode?.path;
  const result = isEnd ? node.result : undefined;
  const child = node.play({ path: route });
  const { path } = child;
  if (node.children.length === children.length) return { path };
  // The tree itself moves a result that was given before any move, but only until a move is removed.
  if (!result || !(resultFollows || child.result)) return { path, undo: remove(path) };
  node.result = undefined;
  child.result = result;
  return { path, undo: inTurn([remove(path), setResult(node.path, result)]), resultFollows: true };
}

/** The reason for the old result goes with it. */
function setWinner(tree: GameTree, winner: GameTree['winner']): Edit {
  const line = [tree.root, ...tree.mainLine()];
  const ends = line.filter((node) => node.result ?? node.children.length === 0);
  const undo = inTurn(ends.map(({ path, result }) => setResult(path, result)));
  tree.outcome = null;
  tree.winner = winner;
  return undo;
}
