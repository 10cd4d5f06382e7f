import { byRoute } from '../board/move.js';
import type { SavedRecord } from '../game/saved-game.js';
import { routeText } from '../notation/move-text.js';
import type { Variant } from '../rules/variant.js';
import type { TreeNode } from './node.js';
import type { SavedNotes } from './notes.js';
import { suffixOf } from './paths.js';

export const TREE_FORMAT = 1;

/** A {@link GameTree} as JSON. Its tags hold the main line's result. */
export interface SavedTree extends SavedRecord {
  /** The FEN's `H` field counts king moves even in an ending, as in the saved game that it came from. */
  readonly ignoresEndings?: true;
  /** The root's comments, with their commands in them. */
  readonly comments?: readonly string[];
  /** As {@link SavedNotes.milliseconds}, for the root. */
  readonly milliseconds?: Readonly<Record<string, number>>;
  /** Every node but the root, each after its parent and its elder siblings. */
  readonly nodes: readonly SavedNode[];
  /** The FEN of a position set up after the main line. */
  readonly finalSetup?: string;
}

/** A node of a {@link SavedTree}. */
export interface SavedNode extends SavedNotes {
  /** Its parent's index in `nodes`, or -1 for the root. The default is the node before it. */
  readonly parent?: number;
  /** The FEN of a position set up before the move. */
  readonly setup?: string;
  /** The move's number, where a set-up starts the numbers afresh. */
  readonly moveNumber?: number;
  /** The move's whole route. */
  readonly move: string;
  /** Tells its path from that of a sibling with the same move. */
  readonly twin?: number;
  /** The tags of a result that is recorded here, off the main line. */
  readonly result?: Readonly<Record<string, string>>;
}

/** A flat list, since JSON that nests as deep as a game is long could not be parsed. */
export function saveNodes<V extends Variant>(
  root: TreeNode<V>,
  resultNode: TreeNode<V> | undefined,
): SavedNode[] {
  const indexes = new Map<string, number>();
  const saved: SavedNode[] = [];
  for (const node of root.walk()) {
    const { parent, path, moveNumber } = node;
    indexes.set(path, parent ? saved.length : -1);
    if (!parent) continue;
    const parentIndex = indexes.get(parent.path)!;
    const setup = node.setup();
    saved.push({
      ...(parentIndex !== saved.length - 1 && { parent: parentIndex }),
      ...(setup && { setup: setup.toJSON() }),
      ...(moveNumber !== parent.nextNumber() && { moveNumber }),
      move: routeText(
        root.position.variant.board,
        byRoute({ move: node.move!, route: node.route }),
      ),
      ...(suffixOf(path) > 0 && { twin: suffixOf(path) }),
      ...node.notes,
      ...(node.recorded && path !== resultNode?.path && { result: { ...node.recorded } }),
    });
  }
  return saved;
}
