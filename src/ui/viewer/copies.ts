import {
  type GameTree,
  IllegalMoveError,
  type SavedNode,
  type TreeNode,
} from '../../core/index.js';

/** What is saved of a node beside its move. Its comments have their commands in place. */
export type SavedNotes = Pick<SavedNode, 'comments' | 'milliseconds' | 'result'>;

/** By path, the root included. */
export function savedNodesOf(tree: GameTree): Map<string, SavedNotes> {
  const saved = tree.toJSON();
  const notes: SavedNotes[] = [saved, ...saved.nodes];
  return new Map([...tree.walk()].map(({ path }, index) => [path, notes[index]!]));
}

/** Adds another tree's node, with its notes, after its parent here. Says whether the copy is exact. */
export function copyNode(tree: GameTree, node: TreeNode, saved: SavedNotes): boolean {
  const copy = playAgain(tree.nodeAt(node.parent!.path)!, node);
  if (copy?.path !== node.path || copy.moveNumber !== node.moveNumber) return false;
  const { comments = [], milliseconds = {} } = saved;
  Object.assign(copy, { comments, commentsBefore: node.commentsBefore, glyphs: node.glyphs });
  // The commands hold whole seconds.
  if (milliseconds.white ?? milliseconds.black) copy.clocks = node.clocks;
  if (milliseconds.clock) copy.clock = node.clock;
  if (milliseconds.elapsed) copy.elapsed = node.elapsed;
  return true;
}

/** A file may go on past a win, which `play` refuses. */
function playAgain(parent: TreeNode, { route, before }: TreeNode): TreeNode | undefined {
  try {
    return parent.play({ path: route! }, { setup: before });
  } catch (error) {
    if (error instanceof IllegalMoveError) return undefined;
    throw error;
  }
}
