import type { Square } from './board.js';
import type { Color, Piece } from './piece.js';

/** The quiet moves in a row that one king has just made, where a variant limits them. */
export interface KingRun {
  readonly king: Square;
  readonly moves: number;
}

/** A position as plain data, bound to no rules. */
export interface Setup {
  readonly turn: Color;
  readonly pieces: readonly (readonly [Square, Piece])[];
  readonly kingRuns?: Partial<Record<Color, KingRun | undefined>>;
}

/** What a FEN may add for a game. */
export interface Counters {
  /** The `H` field: the plies counted towards the ending's limit or, outside one, quiet king moves. */
  readonly quietPlies: number;
  /** The `F` field. It goes up when the variant's first player is next to move. */
  readonly moveNumber: number;
}
