import type { Kernel, State } from './kernel.js';
import { fromOf, toOf, victimCountOf } from './move-list.js';
import type { Side } from './tables.js';

// Where a variant limits the quiet moves in a row by one king, a state holds each side's run:
// White's in the low 12 bits of `kingRuns`, and Black's in the next 12. A run that cannot matter
// is zero, so that equal positions have equal states.
//
//     bits 11–8    7–0
//          moves   king

export function runOf({ kingRuns }: State, side: Side): number {
  return (kingRuns >> (12 * side)) & 0xfff;
}

export function runLength(run: number): number {
  return run >> 8;
}

export function runningKing(run: number): number {
  return run & 0xff;
}

/** Drops a run whose king is gone, or whose side has only kings and so is exempt. */
export function setRun(
  kernel: Kernel,
  target: State,
  side: Side,
  king: number,
  moves: number,
): void {
  const counts =
    moves > 0 &&
    (kernel.piecesIn(target, king >> 5, side, 'king') & (1 << king)) !== 0 &&
    kernel.countPieces(target, side, 'man') > 0;
  const run = counts ? king | (moves << 8) : 0;
  target.kingRuns ^= (runOf(target, side) ^ run) << (12 * side);
}

/** The king of the side to move that has used up its quiet moves, or -1. */
export function restingKing(state: State, limit: number): number {
  const run = runOf(state, state.side);
  return limit > 0 && runLength(run) >= limit ? runningKing(run) : -1;
}

/** Sets the runs of `target`, whose pieces stand as they do after the move. */
export function updateRuns(
  kernel: Kernel,
  state: State,
  code: number,
  movedKing: boolean,
  target: State,
): void {
  target.kingRuns = 0;
  if (movedKing && victimCountOf(code) === 0) {
    const run = runOf(state, state.side);
    const earlierMoves = runningKing(run) === fromOf(code) ? runLength(run) : 0;
    setRun(kernel, target, state.side, toOf(code), earlierMoves + 1);
  }
  // The move may have taken the other side's running king, or its last man.
  const other = runOf(state, target.side);
  if (other !== 0) setRun(kernel, target, target.side, runningKing(other), runLength(other));
}
