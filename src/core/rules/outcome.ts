import type { Color } from '../board/piece.js';

/** The library's own reasons. Later releases may add more. */
export type OutcomeReason =
  | 'no-pieces'
  | 'no-moves'
  | 'promotion'
  | 'last-piece'
  | 'resignation'
  | 'agreement'
  | 'aborted'
  | 'timeout'
  | 'repetition'
  | 'no-progress'
  | 'endgame-limit'
  | 'insufficient-material'
  | 'blocked'
  | 'too-complex'
  | 'recorded';

/** How a game ended. */
export interface Outcome {
  /** `null` for a draw, and for a game that was aborted. */
  readonly winner: Color | null;
  /** A short, stable name for the cause, such as `no-moves` or `repetition`. */
  readonly reason: OutcomeReason | (string & {});
}

export function isAborted(outcome: Outcome | null): boolean {
  return outcome?.winner === null && outcome.reason === 'aborted';
}
