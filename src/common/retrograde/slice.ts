import { type Cursor, opponent, type Piece, type Variant } from '../../core/index.js';
import type { Combinations } from './combinations.js';
import { type Material, runStatesOf } from './material.js';

/**
 * The positions with one material. An entry's number has six digits, the highest first: the
 * placement of each sort of piece, and each side's run of king moves. Entries that put two pieces
 * on one square are unused.
 */
export class Slice {
  readonly size: number;
  /** Of both sides. */
  readonly men: number;
  /** A block is the entries with one placement of the men or, if there are none, of the mover's kings. */
  readonly blockSize: number;
  readonly blockCount: number;
  readonly sorts: readonly Combinations[];
  /** By digit: how many values it has. */
  readonly bases: Int32Array;
  /** By digit: what it is multiplied by. */
  readonly weights: Int32Array;
  /** Of the entry that was last visited. */
  readonly digits = new Int32Array(6);
  /** Likewise: the squares of its pieces, sort by sort. */
  readonly squares: Uint16Array;
  readonly pieces: readonly Piece[];
  private entry = 0;

  /** `offset` is the place of its first entry among those of all slices. */
  constructor(
    private readonly variant: Variant,
    readonly material: Material,
    readonly offset: number,
    placementsOf: (piece: Piece, count: number) => Combinations,
  ) {
    const { turn, counts } = material;
    const sorts = counts.map((_, sort): Piece => ({
      color: sort % 2 === 0 ? turn : opponent(turn),
      kind: sort < 2 ? 'man' : 'king',
    }));
    this.sorts = sorts.map((piece, sort) => placementsOf(piece, counts[sort]!));
    this.bases = Int32Array.of(
      ...this.sorts.map(({ size }) => size),
      runStatesOf(variant, counts[0], counts[2]),
      runStatesOf(variant, counts[1], counts[3]),
    );
    this.weights = this.bases.map((_, digit) =>
      this.bases.subarray(digit + 1).reduce((product, base) => product * base, 1),
    );
    this.size = this.bases[0]! * this.weights[0]!;
    this.men = counts[0] + counts[1];
    this.blockSize = this.weights[this.men > 0 ? 1 : 2]!;
    this.blockCount = this.size && this.size / this.blockSize;
    this.pieces = sorts.flatMap((piece, sort) => new Array<Piece>(counts[sort]!).fill(piece));
    this.squares = Uint16Array.from(
      this.sorts.flatMap(({ count, squares }) => Array.from(squares.subarray(0, count))),
    );
  }

  /** Sets `digits` and `squares` to an entry's. It is quickest for one near the last. */
  place(entry: number): void {
    const { bases, digits, squares } = this;
    let carry = entry - this.entry;
    this.entry = entry;
    for (let digit = 5, piece = squares.length; carry !== 0 && digit >= 0; digit--) {
      const base = bases[digit]!;
      let value = digits[digit]! + carry;
      carry = value >= 0 && value < base ? 0 : base === 1 ? value : Math.floor(value / base) | 0;
      digits[digit] = value -= carry * base;
      if (digit > 3) continue;
      const { count, squares: placements } = this.sorts[digit]!;
      for (let at = count - 1; at >= 0; at--) squares[--piece] = placements[value * count + at]!;
    }
  }

  /** Puts the cursor on an entry's position. Returns `false` for an unused entry. */
  visit(entry: number, cursor: Cursor): boolean {
    const { squares } = this;
    this.place(entry);
    for (let piece = 1; piece < squares.length; piece++) {
      for (let other = 0; other < piece; other++) {
        if (squares[other] === squares[piece]) return false;
      }
    }
    cursor.setUp(this.material.turn, this.pieces, squares);
    for (let side = 0; side < 2; side++) {
      const run = this.digits[4 + side]! - 1;
      if (run < 0) continue;
      const limit = this.variant.movement.kingMoveLimit!;
      const { count, squares: placements } = this.sorts[2 + side]!;
      const king = placements[this.digits[2 + side]! * count + Math.floor(run / limit)]!;
      cursor.setKingRun(king, 1 + (run % limit));
    }
    return true;
  }
}
