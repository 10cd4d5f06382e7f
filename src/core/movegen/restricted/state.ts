import type { Move } from '../../board/move.js';
import type { State } from '../kernel.js';
import type { Side } from '../tables.js';

/** An ordinary kernel's state, and what a restriction that is looking at it needs. */
export class RestrictedState implements State {
  /** No restriction applies here or further on, or one that looked ahead would never return. */
  isLifted = false;
  /** The move that restrictions are being asked about. */
  judged: Move | undefined = undefined;

  constructor(readonly plain: State) {}

  get side(): Side {
    return this.plain.side;
  }

  set side(side: Side) {
    this.plain.side = side;
  }

  get kingRuns(): number {
    return this.plain.kingRuns;
  }

  set kingRuns(kingRuns: number) {
    this.plain.kingRuns = kingRuns;
  }
}
