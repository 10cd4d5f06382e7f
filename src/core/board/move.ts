import type { Square } from './board.js';

/** One whole turn: plain, frozen and JSON-safe. Routes with the same ends and victims are one move. */
export interface Move {
  /** Where the piece starts. */
  readonly from: Square;
  /** Where it ends, which may be where it started. */
  readonly to: Square;
  /** The start, each landing square, and the end. */
  readonly path: readonly Square[];
  /** The squares of the pieces taken, in the order taken. */
  readonly captures: readonly Square[];
  /** Whether a man is crowned. */
  readonly promotes: boolean;
}

export function isCapture(move: Move): boolean {
  return move.captures.length > 0;
}
