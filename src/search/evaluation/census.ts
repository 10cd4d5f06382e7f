import type { Cursor } from '../../core/index.js';

/** What the evaluation reads off the board. */
export abstract class Census {
  whiteMen = 0;
  blackMen = 0;
  whiteKings = 0;
  blackKings = 0;
  /** The sum of the men's offsets from the middle. */
  whiteLean = 0;
  blackLean = 0;
  /** White's lead by the features so far: with a full board, and with an empty one. */
  opening = 0;
  ending = 0;

  get white(): number {
    return this.whiteMen + this.whiteKings;
  }

  get black(): number {
    return this.blackMen + this.blackKings;
  }

  /** Starts afresh, with the places and patterns of the cursor's position. */
  abstract take(cursor: Cursor): void;

  /** Counts so much of a term or a balance for White. */
  abstract add(feature: number, amount: number): void;
}
