import type { Position } from '../../position/position.js';
import type { Step } from '../../rules/variant.js';
import type { PdnGame, PdnMove } from '../types.js';

/** A move, with whatever notes it has. */
export interface WritableMove
  extends Step<Position>, Partial<Omit<PdnMove, keyof Step | 'variations'>> {
  readonly variations?: readonly (readonly WritableMove[])[];
}

/** What the writer needs of a game, from a file or not. */
export interface WritableGame
  extends Pick<PdnGame, 'tags'>, Partial<Omit<PdnGame, 'tags' | 'moves'>> {
  readonly moves: readonly WritableMove[];
  /** The comments after a move, where they are not simply its `comments`. */
  readonly commentsOf?: (move: WritableMove) => readonly string[];
  /** Writes a Result tag even if the game has no result yet. */
  readonly statesResult?: boolean;
}
