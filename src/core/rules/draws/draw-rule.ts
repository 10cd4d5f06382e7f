import type { PieceKind } from '../../board/piece.js';
import type { PositionView, Step } from '../views.js';

/** A move as a draw rule sees it. */
export interface DrawStep extends Step {
  /** What moved: a man that is crowned counts as a man. */
  readonly piece: PieceKind;
}

/**
 * A draw rule, as a pure fold over the game. A state is never changed once returned, since undo
 * and clone share states. Saved games hold none: they are recomputed from the moves.
 */
export interface DrawRule<State = unknown> {
  /** Becomes the outcome's `reason`. */
  readonly reason: string;
  /** Tells a player what draws: "the same position occurs 3 times". */
  readonly description: string;
  /** Ends the game even where draws must be claimed. */
  readonly immediate?: boolean;
  /** Is tested before the win rules, and not after them. */
  readonly overridesWins?: boolean;
  /** The state in the first position. `quietPlies` is the FEN's `H` field, or 0. */
  start(position: PositionView, quietPlies: number): State;
  /** The state after one more move. */
  next(state: State, step: DrawStep): State;
  /** Whether the game is drawn, or a draw may be claimed. */
  isMet(state: State, position: PositionView): boolean;
  /** For a count: the plies until it runs out, or `undefined` while it is not running. */
  pliesLeft?(state: State): number | undefined;
}
