import { isRecord, mustBe } from '../../plumbing/checks.js';
import { DraughtsError, type RefusalCode } from '../../plumbing/errors.js';
import type { Move } from '../board/move.js';
import type { RefusalDetail } from './refusal-detail.js';

/** A refused move, as plain JSON-safe data. */
export interface Refusal {
  /** The kind of fault. */
  readonly code: RefusalCode;
  /** An explanation that a player can read. */
  readonly message: string;
  /** The moves that are allowed instead or, for `ambiguous`, the moves that fit. */
  readonly candidates: readonly Move[];
  /** The cause, for an app that words it itself. Every refusal by the library has it. */
  readonly detail?: RefusalDetail | undefined;
}

/** A refusal by the library. */
export interface DetailedRefusal extends Refusal {
  /** The cause, for an app that words it itself. */
  readonly detail: RefusalDetail;
}

/** A refusal that is not yet worded. */
export interface Fault {
  readonly code: RefusalCode;
  readonly detail: RefusalDetail;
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

  /** The cause, for an app that words it itself. Every refusal by the library has it. */
  readonly detail?: RefusalDetail | undefined;

  /** Turns a refusal into an error that can be thrown. */
  constructor(refusal: Refusal) {
    if (!isRecord(refusal)) throw mustBe('The refusal', 'the error from validate', refusal);
    super(refusal.code, refusal.message);
    this.candidates = refusal.candidates;
    this.detail = refusal.detail;
  }
}
