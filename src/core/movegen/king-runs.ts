import { countPieces, isKing, type Side, type State } from './state.js';

// Where a variant limits the quiet moves in a row by one king, a state holds each side's run. A
// run that cannot matter is zero, so that equal positions have equal states.
//
//     bits 11–8    7–0
//          moves   king

export function runLength(run: number): number {
  return run >> 8;
}

export function runningKing(run: number): number {
  return run & 0xff;
}

/** A side with only kings is exempt, and has no run. */
export function runOf(state: State, side: Side, king: number, moves: number): number {
  const counts = moves > 0 && isKing(state, king) && countPieces(state, side, 'man') > 0;
  return counts ? king | (moves << 8) : 0;
}

/** The king of the side to move that has used up its quiet moves, or -1. */
export function restingKing({ ownRun }: State, limit: number): number {
  return limit > 0 && runLength(ownRun) >= limit ? runningKing(ownRun) : -1;
}

/** Brings both runs up to date once the `enemy` has moved. */
export function updateRuns(state: State, from: number, to: number, isQuietKingMove: boolean): void {
  const { side, ownRun, enemyRun } = state;
  const earlierMoves = runningKing(enemyRun) === from ? runLength(enemyRun) : 0;
  state.enemyRun = runOf(state, side ^ 1, to, isQuietKingMove ? earlierMoves + 1 : 0);
  // The move may have taken the other side's running king, or its last man.
  state.ownRun =
    runningKing(ownRun) === to ? 0 : runOf(state, side, runningKing(ownRun), runLength(ownRun));
}
