import type { State } from '../kernel.js';
import type { Side } from '../tables.js';

// A buried piece is one integer:
//
//     bits 9–2     1       0
//          cell    king    side
//
// Its low two bits are its index in `PIECES`.

export const NO_PIECE = -1;
export const KING = 2;

/** The top pieces as an ordinary kernel holds them, and a list of the rest. */
export class ColumnState implements State {
  readonly kingRuns = 0;
  /** By cell, and top first in each column. The array is reused, and only ever grows. */
  readonly buried: number[] = [];
  count = 0;

  constructor(readonly tops: State) {}

  get side(): Side {
    return this.tops.side;
  }

  set side(side: Side) {
    this.tops.side = side;
  }

  copyBuried({ buried, count }: ColumnState): void {
    for (let index = 0; index < count; index++) this.buried[index] = buried[index]!;
    this.count = count;
  }

  /** The piece so far under a cell's top piece, the nearest being at depth 1; or `NO_PIECE`. */
  pieceUnder(cell: number, depth: number): number {
    const index = this.startOf(cell) + depth - 1;
    return index < this.count && this.buried[index]! >> 2 === cell
      ? this.buried[index]! & 3
      : NO_PIECE;
  }

  addAtBottom(cell: number, piece: number): void {
    const { buried } = this;
    const place = this.startOf(cell + 1);
    // The array grows at its end, so that it never has holes.
    for (let index = this.count++; index > place; index--) buried[index] = buried[index - 1]!;
    buried[place] = (cell << 2) | piece;
  }

  /** Removes the highest of a cell's buried pieces, and returns it or `NO_PIECE`. */
  takeHighest(cell: number): number {
    const { buried } = this;
    const piece = this.pieceUnder(cell, 1);
    if (piece === NO_PIECE) return piece;
    const place = this.startOf(cell);
    this.count--;
    for (let index = place; index < this.count; index++) buried[index] = buried[index + 1]!;
    return piece;
  }

  /** Nothing may be buried on `to`, unless it is `from`. */
  moveBuried(from: number, to: number): void {
    if (from === to) return;
    for (let piece = this.takeHighest(from); piece !== NO_PIECE; piece = this.takeHighest(from)) {
      this.addAtBottom(to, piece);
    }
  }

  /** Where a cell's pieces are in the list, or would be. */
  private startOf(cell: number): number {
    let index = 0;
    while (index < this.count && this.buried[index]! >> 2 < cell) index++;
    return index;
  }
}
