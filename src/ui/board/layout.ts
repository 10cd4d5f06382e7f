import type { Board, Color, Square } from '../../core/index.js';

/** A cell of the board, from 0 at the top left. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

/** Where a board's squares lie, as one side sees them. */
export class Layout {
  constructor(
    readonly board: Board,
    readonly bottom: Color,
  ) {}

  placeOf(square: Square): Place {
    const { file, rank } = this.board.coordinates(square);
    return this.turn(file, rank);
  }

  /** `undefined` off the board, and on a square that is not played. */
  squareAt({ x, y }: Place): Square | undefined {
    const { x: file, y: rank } = this.turn(x, y);
    return this.board.squareAt(file, rank);
  }

  /** The played squares of a row, from the left. */
  row(y: number): Square[] {
    return Array.from({ length: this.board.width }, (_, x) => this.squareAt({ x, y }) ?? []).flat();
  }

  /** The rows that have a played square, from the top. */
  rows(): Square[][] {
    return Array.from({ length: this.board.height }, (_, y) => this.row(y)).filter(
      (row) => row.length > 0,
    );
  }

  /** Takes files and ranks to places, and places back again. */
  turn(across: number, along: number): Place {
    const { width, height } = this.board;
    return this.bottom === 'white'
      ? { x: across, y: height - 1 - along }
      : { x: width - 1 - across, y: along };
  }
}
