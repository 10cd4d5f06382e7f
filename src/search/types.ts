import type { Cursor, Move, MoveInput } from '../core/index.js';
import type { EndgameTables } from '../endgames/index.js';
import type { OpeningBook } from '../openings/index.js';
import type { Weights } from './evaluation/weights.js';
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

/** What an {@link Engine} knows. */
export interface EngineOptions {
  /** Weights for the same variant, in place of the small ones that are built in. */
  readonly weights?: Weights | undefined;
  /**
   * Your own score for a quiet position, for the side to move, in hundredths of a man. It must
   * leave the cursor as it found it. It is rounded, and held within ±20,000.
   */
  readonly evaluate?: ((position: Cursor) => number) | undefined;
  /** Endgame tables for the same variant. */
  readonly tables?: EndgameTables | undefined;
}

/** What {@link Engine.search} takes. */
export interface EngineSearchOptions extends SearchLimits {
  /** How many of the best moves to give lines for. The default is 1. */
  readonly lines?: number | undefined;
  /** The moves to choose from. The default is every legal one. */
  readonly moves?: readonly MoveInput[] | undefined;
  /** Forgets every earlier search first, as at the start of a new game. */
  readonly fresh?: boolean | undefined;
  /** Called with the result after each depth. */
  readonly onProgress?: ((result: SearchResult) => void) | undefined;
}

/** What {@link search} takes. */
export interface SearchOptions extends EngineSearchOptions, EngineOptions {}

/** What {@link Engine.chooseMove} takes. */
export interface EngineLevelOptions extends Pick<SearchLimits, 'signal'> {
  /** From 1, which a child can beat, to 8. The default is 4. */
  readonly level?: number | undefined;
  /** A stand-in for `Math.random`, to make the choice repeatable. */
  readonly random?: (() => number) | undefined;
  /** While it has moves for the position, one is played, as often as it was in the book's games. */
  readonly book?: OpeningBook | undefined;
}

/** What {@link chooseMove} takes. Only the levels from 7 use `tables`. */
export interface LevelOptions extends EngineLevelOptions, Omit<EngineOptions, 'evaluate'> {}
