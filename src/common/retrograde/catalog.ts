import { type Color, type Cursor, opponent, type Piece, type Variant } from '../../core/index.js';
import { Combinations } from './combinations.js';
import { type Material, materialsOf, type Scope, squaresForMen, swapSides } from './material.js';
import { Slice } from './slice.js';
import { isSameForBoth } from './symmetries.js';

export const NOT_COVERED = -1;

/** Gives every position in a scope an entry in one long list. */
export class Catalog {
  /** In the order in which they are solved and stored. */
  readonly slices: Slice[] = [];
  readonly size: number = 0;
  readonly isSameForBoth: boolean;
  private readonly byMaterial: Slice[] = [];
  /** By sort: the squares of the position in hand, as the mover sees them. */
  private readonly squares: readonly Uint16Array[];
  private readonly squareCount: number;
  private readonly runLimit: number;

  constructor(
    readonly variant: Variant,
    readonly scope: Scope,
  ) {
    const { board, movement } = variant;
    this.isSameForBoth = isSameForBoth(variant);
    this.squareCount = board.squares.length;
    this.runLimit = movement.kingMoveLimit ?? 0;
    this.squares = [0, 1, 2, 3].map(() => new Uint16Array(this.squareCount));
    const shared: Record<string, Combinations> = {};
    const placementsOf = ({ color, kind }: Piece, count: number): Combinations =>
      (shared[`${kind === 'man' ? color : kind} ${count}`] ??= new Combinations(
        count,
        kind === 'man' ? squaresForMen(variant, color) : board.squares,
        this.squareCount,
      ));
    for (const material of materialsOf(variant, scope)) {
      const slice = new Slice(variant, material, this.size, placementsOf);
      this.size += slice.size;
      this.slices.push(slice);
      this.byMaterial[this.keyOf(material.turn, ...material.counts)] = slice;
    }
  }

  /** The slice to which quiet moves lead from this material. */
  replyTo({ turn, counts }: Material): Slice {
    return this.byMaterial[this.keyOf(opponent(turn), ...swapSides(counts))]!;
  }

  /** The entry for the cursor's position, or `NOT_COVERED`. */
  entryOf(cursor: Cursor): number {
    const { turn } = cursor;
    const other = opponent(turn);
    const ownMen = cursor.squares(turn, 'man', this.squares[0]!);
    const otherMen = cursor.squares(other, 'man', this.squares[1]!);
    const ownKings = cursor.squares(turn, 'king', this.squares[2]!);
    const otherKings = cursor.squares(other, 'king', this.squares[3]!);
    if (ownMen + otherMen + ownKings + otherKings > this.scope.pieces) return NOT_COVERED;
    const slice = this.byMaterial[this.keyOf(turn, ownMen, otherMen, ownKings, otherKings)];
    if (!slice) return NOT_COVERED;

    const isTurned = this.isSameForBoth && turn === 'black';
    const { sorts, bases, weights } = slice;
    let entry = slice.offset;
    for (let sort = 0; sort < 4; sort++) {
      const squares = this.squares[sort]!;
      const { count } = sorts[sort]!;
      if (count === 0) continue;
      for (let piece = 0; piece < count; piece++) {
        squares[piece] = this.asSeen(squares[piece]!, isTurned);
      }
      const digit = sorts[sort]!.numberOf(squares);
      if (digit < 0) return NOT_COVERED;
      entry += digit * weights[sort]!;
      for (let king = 0; sort > 1 && bases[sort + 2]! > 1 && king < count; king++) {
        const moves = cursor.kingRun(this.asSeen(squares[king]!, isTurned));
        if (moves > 0) entry += (king * this.runLimit + moves) * weights[sort + 2]!;
      }
    }
    return entry;
  }

  /** The entry after a listed move. */
  entryAfter(cursor: Cursor, move: number): number {
    cursor.make(move);
    const entry = this.entryOf(cursor);
    cursor.unmake();
    return entry;
  }

  private keyOf(
    turn: Color,
    ownMen: number,
    otherMen: number,
    ownKings: number,
    otherKings: number,
  ): number {
    const base = this.scope.pieces + 1;
    const side = this.isSameForBoth || turn === 'white' ? 0 : 1;
    return 2 * (((ownMen * base + otherMen) * base + ownKings) * base + otherKings) + side;
  }

  private asSeen(square: number, isTurned: boolean): number {
    return isTurned ? this.squareCount + 1 - square : square;
  }
}
