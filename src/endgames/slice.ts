import { type Cursor, opponent, type Piece, type Variant } from '../core/index.js';
import { Combinations } from './combinations.js';
import { type Material, runStatesOf, squaresForMen } from './material.js';

/**
 * The positions with one material. An entry's number has six digits, the highest first: the
 * placement of each sort of piece, and each side's run of king moves. Entries that put two pieces
 * on one square are unused. Those with the same placement of men form a block.
 */
export class Slice {
  readonly size: number;
  readonly blockSize: number;
  readonly sorts: readonly Combinations[];
  /** For the mover and the other side. */
  readonly runStates: readonly [number, number];
  private readonly pieces: readonly Piece[];
  private readonly squares: Uint16Array;
  /** Where each sort starts in those two lists. */
  private readonly starts: readonly number[];

  /** `offset` is the place of its first entry among those of all slices. */
  constructor(
    private readonly variant: Variant,
    readonly material: Material,
    readonly offset: number,
  ) {
    const { turn, counts } = material;
    const sorts = counts.map((_, sort): Piece => ({
      color: sort % 2 === 0 ? turn : opponent(turn),
      kind: sort < 2 ? 'man' : 'king',
    }));
    this.sorts = sorts.map(({ color, kind }, sort) => {
      const allowed = kind === 'man' ? squaresForMen(variant, color) : variant.board.squares;
      return new Combinations(counts[sort]!, allowed);
    });
    this.runStates = [
      runStatesOf(variant, counts[0], counts[2]),
      runStatesOf(variant, counts[1], counts[3]),
    ];
    this.blockSize =
      this.sorts[2]!.size * this.sorts[3]!.size * this.runStates[0] * this.runStates[1];
    this.size = this.sorts[0]!.size * this.sorts[1]!.size * this.blockSize;
    this.pieces = sorts.flatMap((piece, sort) => new Array<Piece>(counts[sort]!).fill(piece));
    this.squares = new Uint16Array(this.pieces.length);
    this.starts = counts.map((_, sort) =>
      counts.slice(0, sort).reduce((sum, count) => sum + count, 0),
    );
  }

  /** Puts the cursor on an entry's position. Returns `false` for an unused entry. */
  visit(entry: number, cursor: Cursor): boolean {
    const { runStates, squares } = this;
    const runs = entry % (runStates[0] * runStates[1]);
    this.place((entry - runs) / (runStates[0] * runStates[1]), 3);
    for (let piece = 1; piece < squares.length; piece++) {
      for (let other = 0; other < piece; other++) {
        if (squares[other] === squares[piece]) return false;
      }
    }
    cursor.setUp(this.material.turn, this.pieces, squares);
    this.setRun(cursor, 2, Math.floor(runs / runStates[1]));
    this.setRun(cursor, 3, runs % runStates[1]);
    return true;
  }

  /** How many ranks the men of a block have advanced in all. No quiet move lowers it. */
  advanceOf(block: number): number {
    const { board } = this.variant;
    this.place(block, 1);
    return this.pieces.slice(0, this.starts[2]).reduce((sum, { color }, man) => {
      const { rank } = board.coordinates(this.squares[man]!);
      return sum + (color === 'white' ? rank : board.height - 1 - rank);
    }, 0);
  }

  /** Writes the squares of the sorts up to `last`, from their digits. */
  private place(digits: number, last: number): void {
    let rest = digits;
    for (let sort = last; sort >= 0; sort--) {
      const combinations = this.sorts[sort]!;
      combinations.write(rest % combinations.size, this.squares, this.starts[sort]!);
      rest = Math.floor(rest / combinations.size);
    }
  }

  private setRun(cursor: Cursor, sort: number, state: number): void {
    if (state === 0) return;
    const limit = this.variant.movement.kingMoveLimit!;
    const king = this.squares[this.starts[sort]! + Math.floor((state - 1) / limit)]!;
    cursor.setKingRun(king, 1 + ((state - 1) % limit));
  }
}
