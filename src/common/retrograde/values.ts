import type { Cursor } from '../../core/index.js';

// An entry's value is 0 for a draw. Otherwise it is one more than the plies to the end: positive if
// the side to move wins, and negative if it loses.

export const DRAW = 0;

/** The value of a position in which the game is over; `undefined` while it goes on. */
export function finalValueOf(cursor: Cursor): number | undefined {
  const outcome = cursor.outcome();
  if (!outcome) return undefined;
  return outcome.winner === null ? DRAW : outcome.winner === cursor.turn ? 1 : -1;
}

/** What a move to a position of this value is worth to the side that makes it. */
export function valueBefore(value: number): number {
  return value > 0 ? -value - 1 : value < 0 ? 1 - value : DRAW;
}

/** The quicker win, or else a draw, or else the slower loss. */
export function betterOf(one: number, other: number): number {
  return one * other > 0 ? Math.min(one, other) : Math.max(one, other);
}
