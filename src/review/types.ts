import type { Color, GameTree, Move, TreeNode } from '../core/index.js';
import type { SearcherLike, SignalLike } from '../search/index.js';

/** How far the work has come. */
export interface ReviewProgress {
  /** The steps that are finished. */
  readonly done: number;
  /** The steps in all. */
  readonly total: number;
}

/** How hard to look, and with what. The limits are for one search; a doubtful move gets more. */
export interface ReviewOptions {
  /** It is cleared first. The default is an `Engine` with the small weights, on this thread. */
  readonly searcher?: SearcherLike | undefined;
  /** The most positions to visit. With no other limit, the default is 30,000. */
  readonly nodes?: number | undefined;
  /** The most plies to search. */
  readonly depth?: number | undefined;
  /** The most time to take. The result then differs from run to run. */
  readonly milliseconds?: number | undefined;
  /** Stops the work, which then rejects with the signal's reason. */
  readonly signal?: SignalLike | undefined;
  /** Called after each step. */
  readonly onProgress?: ((progress: ReviewProgress) => void) | undefined;
}

/** What a review makes of a move. */
export type Verdict = 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** A move of the main line. */
export interface ReviewedMove {
  /** The move that was played. */
  readonly move: Move;
  /** Who played it. */
  readonly color: Color;
  /** Its node in {@link Review.tree}. */
  readonly node: TreeNode;
  /** White's, after the move, as a search gives it: in hundredths of a man. */
  readonly score: number;
  /** White's expected result after the move, from 0 to 1. */
  readonly chances: number;
  /** The fall in the mover's own chances. */
  readonly loss: number;
  /** It goes by the loss, but no move is marked while a game stays decided. */
  readonly verdict: Verdict;
  /** The engine's choice; `undefined` if the move was forced or the best. */
  readonly better: Move | undefined;
  /** The best play from `better`, which is its first move; or empty. */
  readonly line: readonly Move[];
}

/** What {@link reviewGame} finds, and {@link readReview} reads back. */
export interface Review {
  /** One for each move of the main line. */
  readonly moves: readonly ReviewedMove[];
  /** Each side's, from 0 to 100. */
  readonly accuracy: Readonly<Record<Color, number>>;
  /** The loser's costliest move since the game was last level, however small its loss. */
  readonly turningPoint: ReviewedMove | undefined;
  /** A copy of the game, with its own notes and the review's. */
  readonly tree: GameTree;
}
