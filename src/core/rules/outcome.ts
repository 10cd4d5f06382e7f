import type { Color } from '../board/piece.js';

/** How a game ended. */
export interface Outcome {
  /** `null` for a draw. */
  readonly winner: Color | null;
  /** A short, stable name for the cause, such as `no-moves` or `repetition`. */
  readonly reason: string;
}
