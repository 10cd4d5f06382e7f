import type { Square } from '../board/board.js';
import type { PieceKind } from '../board/piece.js';
import type { Capture } from '../rules/precedence.js';
import { type MoveList, victimCountOf } from './move-list.js';
import { isKing } from './state.js';
import type { Tables } from './tables.js';

/** A capture route in bits, reused from one route to the next, that reads as a `Capture`. */
export class Route implements Capture {
  count = 0;
  /** The start, then each jump's victim and landing square. */
  hops: number[] = [];

  constructor(protected readonly tables: Tables) {}

  get from(): Square {
    return this.squareOfHop(0);
  }

  get to(): Square {
    return this.squareOfHop(2 * this.count);
  }

  get piece(): PieceKind {
    return this.kindOfHop(0);
  }

  get kings(): number {
    let kings = 0;
    for (let jump = 0; jump < this.count; jump++) if (this.victimKind(jump) === 'king') kings++;
    return kings;
  }

  victimSquare(index: number): Square {
    return this.squareOfHop(2 * index + 1);
  }

  victimKind(index: number): PieceKind {
    return this.kindOfHop(2 * index + 1);
  }

  /** Becomes a view of the first capture listed, with which all the others tie. */
  viewFirst(list: MoveList): this {
    this.hops = list.hops;
    this.count = victimCountOf(list.codes[0]!);
    return this;
  }

  squareOfHop(hop: number): Square {
    return this.tables.squareOf[this.hops[hop]!]!;
  }

  private kindOfHop(hop: number): PieceKind {
    return isKing(this.tables.workspace, this.hops[hop]!) ? 'king' : 'man';
  }
}
