import type { Move } from '../board/move.js';
import { isRecord } from '../checks.js';
import { DraughtsError, mustBe, type RefusalCode } from '../errors.js';

/** A refused move, as plain JSON-safe data. */
export interface Refusal {
  /** The kind of fault. */
  readonly code: RefusalCode;
  /** An explanation that a player can read. */
  readonly message: string;
  /** The moves that are allowed instead or, for `ambiguous`, the moves that fit. */
  readonly candidates: readonly Move[];
}

/** Thrown for a refused move, with the same details as {@link Game.validate} returns. */
export class IllegalMoveError extends DraughtsError {
  /** The name shown in stack traces. */
  override readonly name: string = 'IllegalMoveError';
  /** The kind of fault. */
  declare readonly code: RefusalCode;
  /** The moves that are allowed instead or, for `ambiguous`, the moves that fit. */
  readonly candidates: readonly Move[];

  /** Turns a refusal into an error that can be thrown. */
  constructor(refusal: Refusal) {
    if (!isRecord(refusal)) throw mustBe('The refusal', 'the error from validate', refusal);
    super(refusal.code, refusal.message);
    this.candidates = refusal.candidates;
  }
}
