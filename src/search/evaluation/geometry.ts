import {
  type Board,
  type Color,
  type Direction,
  promotionSquares,
  type Square,
  type Variant,
} from '../../core/index.js';

/** Weights for where men stand, in rows by how near they are to being crowned. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
}

/** Stands for any square off the board. */
export const OFF_BOARD = 0;

/** The diagonal neighbours, and then the nearest playing squares along the file and the rank. */
const NEIGHBORS = [
  'forward-left',
  'forward-right',
  'back-left',
  'back-right',
  'forward',
  'left',
  'right',
  'back',
] as const;

function opposite(word: string): string {
  return { left: 'right', right: 'left', forward: 'back', back: 'forward' }[word]!;
}

/** The king steps to the nearest promotion square that is not behind, or `Infinity`. */
function stepsToCrown(board: Board, color: Color, crowning: Square[], square: Square): number {
  const from = board.coordinates(square);
  const distances = crowning.map((target) => {
    const { file, rank } = board.coordinates(target);
    const ahead = color === 'white' ? rank - from.rank : from.rank - rank;
    return ahead < 0 ? Infinity : Math.max(ahead, Math.abs(file - from.file));
  });
  return Math.min(...distances);
}

export function gridOf({ width, height, played }: Board): Grid {
  return { rows: height - 1, columns: played === 'all' ? width : Math.ceil(width / 2) };
}

/** A board as one side sees it, in tables by square. */
export class Geometry {
  /** From the side's own back row. */
  readonly ranks: Uint8Array;
  /** 1 where a man still has a promotion square ahead of it. */
  readonly mayCrown: Uint8Array;
  /** In half squares from the middle, negative on the left. */
  readonly offsets: Int8Array;
  /** How far a square is from the nearest edge. */
  readonly centrality: Uint8Array;
  /** Its place in the grid, which is stretched to fit the board. */
  readonly places: Uint8Array;
  /** Eight for each square. */
  readonly neighbors: Uint16Array;

  constructor(variant: Variant, color: Color, { rows, columns }: Grid) {
    const { board } = variant;
    const { width, height, squares } = board;
    const size = squares.length + 1;
    this.ranks = new Uint8Array(size);
    this.mayCrown = new Uint8Array(size);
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
    const ways = NEIGHBORS.map((way) => {
      const mirrored = flipsFiles ? way.replace(/left|right/, opposite) : way;
      return (
        color === 'black' ? mirrored.replace(/forward|back/, opposite) : mirrored
      ) as Direction;
    });
    const crowning = promotionSquares(variant, color);
    for (let rank = 0; rank < height; rank++) {
      for (let file = 0; file < width; file++) {
        const square = squareAt(file, rank);
        if (!square) continue;
        const steps = stepsToCrown(board, color, crowning, square);
        const advance = Math.max(0, height - 1 - steps);
        const row = Math.min(rows - 1, Math.round((advance * (rows - 1)) / (height - 2)));
        this.mayCrown[square] = Number(steps < Infinity);
        this.ranks[square] = rank;
        this.offsets[square] = 2 * file - (width - 1);
        this.centrality[square] = Math.min(file, rank, width - 1 - file, height - 1 - rank);
        this.places[square] = row * columns + Math.floor(((file + 0.5) * columns) / width);
        const neighbors = ways.map((way) => board.neighbor(square, way) ?? OFF_BOARD);
        this.neighbors.set(neighbors, NEIGHBORS.length * square);
      }
    }
  }
}
