import { DraughtsError } from '../../../plumbing/errors.js';

/** The most jumps that one search may try, or list, before it gives up as `too-complex`. */
export const JUMP_BUDGET = 2_000_000;

/** A search draws on its budget in lots of this size. The first is free, and ample in real play. */
export const JUMP_LOT = 1000;

export function tooComplex(subject: string = 'position'): DraughtsError {
  return new DraughtsError(
    'too-complex',
    `The ${subject} is too complex: its captures take more than ${JUMP_BUDGET} jumps`,
  );
}

let current: GameBudget | undefined;

/**
 * One budget for many searches, so that a text cannot buy a fresh one with every few characters.
 * A search that begins within it may finish.
 */
export class GameBudget {
  jumpsLeft = JUMP_BUDGET;

  /** Charges every search made during the work, which must be synchronous. */
  cover<Result>(work: () => Result): Result {
    return withBudget(this, work);
  }
}

function withBudget<Result>(budget: GameBudget, work: () => Result): Result {
  const outer = current;
  current = budget;
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** Throws unless a search that has tried so many jumps may have another lot. */
export function drawLot(jumpsTried: number): void {
  if (current) {
    if (jumpsTried === JUMP_LOT && current.jumpsLeft < 0) throw tooComplex('game');
    current.jumpsLeft -= JUMP_LOT;
  }
  if (jumpsTried > JUMP_BUDGET) throw tooComplex();
}

/** The budget that searches are being charged to, if any. */
export function currentBudget(): GameBudget | undefined {
  return current;
}
