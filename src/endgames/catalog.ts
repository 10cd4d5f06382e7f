import { type Color, type Cursor, opponent, type PieceKind, type Variant } from '../core/index.js';
import { isSameForBoth, type Material, materialsOf } from './material.js';
import { Slice } from './slice.js';

export const NOT_COVERED = -1;

/** Gives every position with so many pieces or fewer an entry in one long list. */
export class Catalog {
  /** In the order in which they are solved and stored. */
  readonly slices: Slice[] = [];
  readonly size: number = 0;
  private readonly isSameForBoth: boolean;
  private readonly byMaterial: Slice[] = [];
  /** By sort: the squares of the position in hand, ascending as the mover sees them. */
  private readonly squares: readonly Uint16Array[];
  private readonly squareCount: number;
  private readonly runLimit: number;

  constructor(
    readonly variant: Variant,
    readonly pieces: number,
  ) {
    this.isSameForBoth = isSameForBoth(variant);
    this.squareCount = variant.board.squares.length;
    this.runLimit = variant.movement.kingMoveLimit ?? 0;
    this.squares = [0, 1, 2, 3].map(() => new Uint16Array(this.squareCount));
    for (const material of materialsOf(variant, pieces)) {
      const slice = new Slice(variant, material, this.size);
      this.size += slice.size;
      this.slices.push(slice);
      this.byMaterial[this.keyOf(material.turn, ...material.counts)] = slice;
    }
  }

  /** The slice to which quiet moves lead from this material. */
  replyTo({ turn, counts }: Material): Slice {
    const other = opponent(turn);
    return this.byMaterial[this.keyOf(other, counts[1], counts[0], counts[3], counts[2])]!;
  }

  /** The entry for the cursor's position, or `NOT_COVERED`. */
  entryOf(cursor: Cursor): number {
    const { turn } = cursor;
    const other = opponent(turn);
    const isTurned = this.isSameForBoth && turn === 'black';
    const ownMen = this.read(cursor, turn, 'man', 0, isTurned);
    const otherMen = this.read(cursor, other, 'man', 1, isTurned);
    const ownKings = this.read(cursor, turn, 'king', 2, isTurned);
    const otherKings = this.read(cursor, other, 'king', 3, isTurned);
    if (ownMen + otherMen + ownKings + otherKings > this.pieces) return NOT_COVERED;

    const { sorts, runStates, offset } =
      this.byMaterial[this.keyOf(turn, ownMen, otherMen, ownKings, otherKings)]!;
    let entry = 0;
    for (let sort = 0; sort < 4; sort++) {
      const digit = sorts[sort]!.numberOf(this.squares[sort]!);
      if (digit < 0) return NOT_COVERED;
      entry = entry * sorts[sort]!.size + digit;
    }
    if (this.runLimit > 0) {
      entry = entry * runStates[0] + this.runOf(cursor, 2, ownKings, isTurned);
      entry = entry * runStates[1] + this.runOf(cursor, 3, otherKings, isTurned);
    }
    return offset + entry;
  }

  /** The entry after each of the cursor's moves. */
  entriesAfter(cursor: Cursor): number[] {
    return Array.from({ length: cursor.generate() }, (_, move) => {
      cursor.make(move);
      const entry = this.entryOf(cursor);
      cursor.unmake();
      return entry;
    });
  }

  private keyOf(
    turn: Color,
    ownMen: number,
    otherMen: number,
    ownKings: number,
    otherKings: number,
  ): number {
    const base = this.pieces + 1;
    const side = this.isSameForBoth || turn === 'white' ? 0 : 1;
    return 2 * (((ownMen * base + otherMen) * base + ownKings) * base + otherKings) + side;
  }

  /** Returns how many pieces of the sort there are. */
  private read(
    cursor: Cursor,
    color: Color,
    kind: PieceKind,
    sort: number,
    isTurned: boolean,
  ): number {
    const squares = this.squares[sort]!;
    const count = cursor.squares(color, kind, squares);
    for (let piece = 0; piece < count; piece++) {
      const square = this.asSeen(squares[piece]!, isTurned);
      let place = piece;
      for (; place > 0 && squares[place - 1]! > square; place--) {
        squares[place] = squares[place - 1]!;
      }
      squares[place] = square;
    }
    return count;
  }

  private runOf(cursor: Cursor, sort: number, kings: number, isTurned: boolean): number {
    for (let king = 0; king < kings; king++) {
      const moves = cursor.kingRun(this.asSeen(this.squares[sort]![king]!, isTurned));
      if (moves > 0) return king * this.runLimit + moves;
    }
    return 0;
  }

  private asSeen(square: number, isTurned: boolean): number {
    return isTurned ? this.squareCount + 1 - square : square;
  }
}
