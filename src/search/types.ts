import type { Cursor, Move } from '../core/index.js';
import type { EndgameTables } from '../endgames/index.js';
import type { SearchLimits } from './limits.js';

/** A move, with what follows from it. */
export interface SearchLine {
  /** The first move of the line. */
  readonly move: Move;
  /** For the side to move, in hundredths of a man. A forced win is 100,000 less its plies. */
  readonly score: number;
  /** The plies to a forced end, negative for a loss; `undefined` if none is seen. */
  readonly winIn: number | undefined;
  /** The best play by both sides, starting with `move`. */
  readonly line: readonly Move[];
}

/** What {@link search} finds: plain data, with the best line at its top. */
export interface SearchResult extends Omit<SearchLine, 'move'> {
  /** The best move. It is `undefined` only when the game is over. */
  readonly move: Move | undefined;
  /** The best lines, as many as were asked for, the best first. */
  readonly lines: readonly SearchLine[];
  /** The last depth that was searched in full. */
  readonly depth: number;
  /** How many positions were visited. */
  readonly nodes: number;
}

/** What {@link search} takes. */
export interface SearchOptions extends SearchLimits {
  /** How many of the best moves to give lines for. The default is 1. */
  readonly lines?: number | undefined;
  /**
   * Your own score for a quiet position, for the side to move, in hundredths of a man. It must
   * leave the cursor as it found it. It is rounded, and held within ±20,000.
   */
  readonly evaluate?: ((position: Cursor) => number) | undefined;
  /** Endgame tables for the same variant. */
  readonly tables?: EndgameTables | undefined;
  /** Called with the result after each depth. */
  readonly onProgress?: ((result: SearchResult) => void) | undefined;
}
