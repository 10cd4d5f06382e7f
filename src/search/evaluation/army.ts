import type { Color, Cursor, Square, Variant } from '../../core/index.js';
import { Geometry, type Grid } from './geometry.js';

/** One side's pieces, in arrays that are reused. */
export class Army {
  readonly geometry: Geometry;
  /** The men, and then the kings. */
  readonly squares: Uint16Array;
  size = 0;
  menCount = 0;
  /** The rank of its rearmost man. */
  rear = 0;
  private readonly kings: Uint16Array;

  constructor(
    variant: Variant,
    readonly color: Color,
    grid: Grid,
  ) {
    const { board } = variant;
    this.geometry = new Geometry(variant, color, grid);
    this.squares = new Uint16Array(board.squares.length);
    this.kings = new Uint16Array(board.squares.length);
  }

  read(cursor: Cursor): void {
    const { squares, kings, color } = this;
    const { ranks } = this.geometry;
    const menCount = cursor.squares(color, 'man', squares);
    const kingCount = cursor.squares(color, 'king', kings);
    for (let king = 0; king < kingCount; king++) squares[menCount + king] = kings[king]!;
    let rear = ranks.length;
    for (let man = 0; man < menCount; man++) rear = Math.min(rear, ranks[squares[man]!]!);
    this.menCount = menCount;
    this.size = menCount + kingCount;
    this.rear = rear;
  }

  /** Writes a value on each of its squares. */
  mark(contents: Uint8Array, value: number): void {
    const { squares, size } = this;
    for (let piece = 0; piece < size; piece++) contents[squares[piece]!] = value;
  }

  /** The king steps from a square to its nearest piece. */
  distanceTo(square: Square): number {
    const { ranks, offsets } = this.geometry;
    let nearest = 16;
    for (let piece = 0; piece < this.size; piece++) {
      const other = this.squares[piece]!;
      const files = Math.abs(offsets[other]! - offsets[square]!) >> 1;
      nearest = Math.min(nearest, Math.max(files, Math.abs(ranks[other]! - ranks[square]!)));
    }
    return nearest;
  }
}
