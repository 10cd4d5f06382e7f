import type { GameTree, Move, TreeNode } from '../../core/index.js';
import type { BoardEvents } from '../board/types.js';

/** Where a solver stands, and with how much help. Another try keeps the counts. */
export interface PuzzleProgress {
  /** The puzzle. */
  readonly tree: GameTree;
  /** Its number, from 1. */
  readonly game: number;
  /** The node reached. */
  readonly node: TreeNode;
  /** How many wrong moves have been tried. */
  readonly mistakes: number;
  /** How many hints have been given. */
  readonly hints: number;
  /** Whether the solution has been shown. */
  readonly revealed: boolean;
}

/** The `detail` of each event of a puzzle, with those of its board. They all bubble. */
export interface PuzzleEvents extends Pick<BoardEvents, 'move' | 'refusal'> {
  /** The solver has played the solution, or an alternative, to its end. */
  solved: PuzzleProgress;
  /** The solver has tried a legal move that does not solve it. */
  mistake: PuzzleProgress & {
    /** That move, which is not played. */
    readonly move: Move;
  };
}
