import type { SquareStyle } from '../board/board.js';
import { routeText } from '../notation/move-text.js';
import type { Variant } from '../rules/variant.js';
import type { TreeNode } from './node.js';
import { suffixOf } from './paths.js';

export const TREE_FORMAT = 1;

/** A {@link GameTree} as JSON. Fields that hold their default are left out. */
export interface SavedTree {
  /** The version of this format. */
  readonly format: number;
  /** The variant's id. */
  readonly variant: string;
  /** Marks a user's own variant, which loading must be given. */
  readonly custom?: true;
  /** Marks a variant that was guessed from PDN in this notation. */
  readonly guessedFrom?: SquareStyle;
  /** The first position, if it is not the variant's own. */
  readonly fen?: string;
  /** The PDN tags, the result among them. */
  readonly tags?: Readonly<Record<string, string>>;
  /** The root's comments, with their commands in them. */
  readonly comments?: readonly string[];
  /** Every node but the root, each after its parent and its elder siblings. */
  readonly nodes: readonly SavedNode[];
  /** The FEN of a position set up after the main line. */
  readonly finalSetup?: string;
}

/** A node of a {@link SavedTree}. */
export interface SavedNode {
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
  /** The comments that lead up to the move. */
  readonly commentsBefore?: readonly string[];
  /** The comments after it, with their commands in them. */
  readonly comments?: readonly string[];
  /** Its strengths and glyphs. */
  readonly glyphs?: readonly string[];
}

/** A flat list, since JSON that nests as deep as a game is long could not be parsed. */
export function saveNodes<V extends Variant>(root: TreeNode<V>): SavedNode[] {
  const indexes = new Map<string, number>();
  const saved: SavedNode[] = [];
  for (const node of root.walk()) {
    const { parent, path, moveNumber, commentsBefore, written, glyphs } = node;
    indexes.set(path, parent ? saved.length : -1);
    if (!parent) continue;
    const parentIndex = indexes.get(parent.path)!;
    const setup = node.setup();
    saved.push({
      ...(parentIndex !== saved.length - 1 && { parent: parentIndex }),
      ...(setup && { setup: setup.toJSON() }),
      ...(moveNumber !== parent.nextNumber() && { moveNumber }),
      move: routeText(root.position.variant.board, node.move!),
      ...(suffixOf(path) > 0 && { twin: suffixOf(path) }),
      ...(commentsBefore.length > 0 && { commentsBefore: [...commentsBefore] }),
      ...(written.length > 0 && { comments: [...written] }),
      ...(glyphs.length > 0 && { glyphs: [...glyphs] }),
    });
  }
  return saved;
}
