import type { Board, Color, Square } from '../../core/index.js';

/** Weights for where men stand, as rows from a side's own back row, less the row that crowns. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
}

/** Stands for any square off the board. */
export const OFF_BOARD = 0;

/** The diagonal neighbours, and then the nearest playing squares along the file and the rank. */
const NEIGHBORS = [
  [-1, 1],
  [1, 1],
  [-1, -1],
  [1, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [0, -1],
] as const;

export function gridOf({ width, height, played }: Board): Grid {
  return { rows: height - 1, columns: played === 'all' ? width : Math.ceil(width / 2) };
}

/** A board as one side sees it, in tables by square. */
export class Geometry {
  /** From the side's own back row. */
  readonly ranks: Uint8Array;
  /** In half squares from the middle, negative on the left. */
  readonly offsets: Int8Array;
  /** How far a square is from the nearest edge. */
  readonly centrality: Uint8Array;
  /** Its place in the grid, which is stretched to fit the board. */
  readonly places: Uint8Array;
  /** Eight for each square. */
  readonly neighbors: Uint16Array;

  constructor(board: Board, color: Color, { rows, columns }: Grid) {
    const { width, height, squares } = board;
    const size = squares.length + 1;
    this.ranks = new Uint8Array(size);
    this.offsets = new Int8Array(size);
    this.centrality = new Uint8Array(size);
    this.places = new Uint8Array(size);
    this.neighbors = new Uint16Array(NEIGHBORS.length * size);

    // A board of the other colour is seen in a mirror, so that its double corner is on the usual side.
    const flipsFiles = (color === 'black') !== (board.played === 'other-color');
    const squareAt = (file: number, rank: number): Square | undefined =>
      board.squareAt(
        flipsFiles ? width - 1 - file : file,
        color === 'black' ? height - 1 - rank : rank,
      );
    for (let rank = 0; rank < height; rank++) {
      for (let file = 0; file < width; file++) {
        const square = squareAt(file, rank);
        if (!square) continue;
        const row = Math.min(rows - 1, Math.round((rank * (rows - 1)) / (height - 2)));
        this.ranks[square] = rank;
        this.offsets[square] = 2 * file - (width - 1);
        this.centrality[square] = Math.min(file, rank, width - 1 - file, height - 1 - rank);
        this.places[square] = row * columns + Math.floor(((file + 0.5) * columns) / width);
        const neighbors = NEIGHBORS.map(
          ([files, ranks]) =>
            squareAt(file + files, rank + ranks) ??
            squareAt(file + 2 * files, rank + 2 * ranks) ??
            OFF_BOARD,
        );
        this.neighbors.set(neighbors, NEIGHBORS.length * square);
      }
    }
  }
}
