import type { Square } from '../board/board.js';
import type { PieceKind } from '../board/piece.js';
import type { Capture } from '../rules/precedence.js';
import { captureCode, fromOf, type MoveList, promotesOf, victimCountOf } from './move-list.js';
import { isKing } from './state.js';
import type { Tables } from './tables.js';

/** A capture route in bits, reused from one route to the next, that reads as a `Capture`. */
export class Route implements Capture {
  start = 0;
  count = 0;
  promotes = false;
  /** The victim and the landing square of each jump. */
  readonly hops: Uint8Array;

  constructor(private readonly tables: Tables) {
    this.hops = new Uint8Array(2 * tables.bitCount);
  }

  get code(): number {
    return captureCode(this.start, this.bitAfter(this.count), this.promotes ? 1 : 0, this.count);
  }

  get from(): Square {
    return this.squareAfter(0);
  }

  get to(): Square {
    return this.squareAfter(this.count);
  }

  get piece(): PieceKind {
    return isKing(this.tables.workspace, this.start) ? 'king' : 'man';
  }

  get kings(): number {
    let kings = 0;
    for (let jump = 0; jump < this.count; jump++) {
      if (isKing(this.tables.workspace, this.hops[2 * jump]!)) kings++;
    }
    return kings;
  }

  victimSquare(index: number): Square {
    return this.tables.squareOf[this.hops[2 * index]!]!;
  }

  victimKind(index: number): PieceKind {
    return isKing(this.tables.workspace, this.hops[2 * index]!) ? 'king' : 'man';
  }

  /** Where the piece stands after so many jumps. */
  bitAfter(jumps: number): number {
    return jumps === 0 ? this.start : this.hops[2 * jumps - 1]!;
  }

  squareAfter(jumps: number): Square {
    return this.tables.squareOf[this.bitAfter(jumps)]!;
  }

  load(list: MoveList, move: number): void {
    const code = list.codes[move]!;
    const first = list.starts[move]!;

    this.start = fromOf(code);
    this.count = victimCountOf(code);
    this.promotes = promotesOf(code);
    for (let index = 0; index < 2 * this.count; index++) {
      this.hops[index] = list.hops[first + index]!;
    }
  }
}
