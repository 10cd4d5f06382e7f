import { countPieces, isKing, type Side, type State } from './state.js';

// Where a variant limits the quiet moves in a row by one king, `State.runs` holds each
// side's run. A run that cannot matter is zero, so that equal positions have equal states.
//
//     bits 23–16   15–12   11–4     3–0
//          king    moves   king     moves
//          └── Black ──┘   └── White ──┘

const NO_KING = -1;
const RUN_MASK = 0xfff;

function shiftOf(side: Side): number {
  return 12 * side;
}

export function runLength(state: State, side: Side): number {
  return (state.runs >> shiftOf(side)) & 0xf;
}

export function runningKing(state: State, side: Side): number {
  return runLength(state, side) === 0 ? NO_KING : (state.runs >> (shiftOf(side) + 4)) & 0xff;
}

/** A side with only kings is exempt, and has no run. */
export function setRun(state: State, side: Side, king: number, moves: number): void {
  const run = moves > 0 && countPieces(state, side, 'man') > 0 ? (king << 4) | moves : 0;
  state.runs = (state.runs & ~(RUN_MASK << shiftOf(side))) | (run << shiftOf(side));
}

/** The king that has used up its quiet moves, or `NO_KING`. */
export function restingKing(state: State, side: Side, limit: number): number {
  return limit > 0 && runLength(state, side) >= limit ? runningKing(state, side) : NO_KING;
}

/** Brings both runs up to date once `side` has moved. */
export function updateRuns(
  state: State,
  side: Side,
  from: number,
  to: number,
  isQuietKingMove: boolean,
): void {
  if (state.runs === 0 && !isQuietKingMove) return;
  const earlierMoves = runningKing(state, side) === from ? runLength(state, side) : 0;
  setRun(state, side, to, isQuietKingMove ? earlierMoves + 1 : 0);

  // The move may have taken the other side's running king, or its last man.
  const other = side ^ 1;
  const king = runningKing(state, other);
  if (king !== NO_KING) {
    setRun(state, other, king, king !== to && isKing(state, king) ? runLength(state, other) : 0);
  }
}
