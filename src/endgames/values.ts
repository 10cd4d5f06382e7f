import type { Cursor } from '../core/index.js';

// An entry's value is 0 for a draw. Otherwise it is one more than the plies to the end: positive if
// the side to move wins, and negative if it loses.

export const DRAW = 0;

/** The value of a position in which the game is over; `undefined` while it goes on. */
export function finalValueOf(cursor: Cursor): number | undefined {
  const outcome = cursor.outcome();
  if (!outcome) return undefined;
  return outcome.winner === null ? DRAW : outcome.winner === cursor.turn ? 1 : -1;
}

/**
 * The value of a position whose moves lead to the entries in `children`, from `start` up to `end`:
 * the quickest win, or else a draw, or else the slowest loss.
 */
export function bestOf(
  values: Int16Array,
  children: ArrayLike<number>,
  start: number,
  end: number,
): number {
  let quickestWin = 0;
  let slowestLoss = 0;
  let canDraw = false;
  for (let child = start; child < end; child++) {
    const value = values[children[child]!]!;
    if (value === DRAW) canDraw = true;
    else if (value > 0) slowestLoss = Math.max(slowestLoss, value);
    else if (quickestWin === 0 || -value < quickestWin) quickestWin = -value;
  }
  return quickestWin > 0 ? quickestWin + 1 : canDraw ? DRAW : -slowestLoss - 1;
}
