import type { Board, Coordinates } from '../board/board.js';
import { ALL_DIRECTIONS, offsetOf } from '../board/directions.js';
import { State, type Word } from './state.js';

// Squares become bits row by row from a1. Where half the squares are played and the width is
// even, a spare bit after every second row makes each direction one fixed distance:
//
//      .  32   .  33   .  34   .  35        bits 4, 13, 22 and 31 are spare
//     27   .  28   .  29   .  30   .
//      .  23   .  24   .  25   .  26        up-left is +4, up-right is +5,
//     18   .  19   .  20   .  21   .        along a rank is ±1, along a file is ±9
//      .  14   .  15   .  16   .  17
//      9   .  10   .  11   .  12   .
//      .   5   .   6   .   7   .   8
//      0   .   1   .   2   .   3   .
//
// A direction is an index into ALL_DIRECTIONS as White sees it; `direction ^ 4` is its opposite.

/** The rest of a line of squares, from one square to the edge. */
export interface Ray {
  readonly bit: number;
  /** The bit's word in `Geometry.workspace`, and its mask there. */
  readonly word: Word;
  readonly mask: number;
  /** The same mask in the first word and in the second; 0 in any that the bit is not in. */
  readonly low: number;
  readonly high: number;
  readonly direction: number;
  readonly next: Ray | undefined;
}

export function isEmpty({ word, mask }: Ray): boolean {
  return ((word.own | word.enemy) & mask) === 0;
}

/** A board in bits. */
export class Geometry {
  readonly bitCount: number;
  readonly wordCount: number;
  /** Rays point straight into this state, so a position is copied here before they are walked. */
  readonly workspace: State;
  readonly bitOf: Int16Array;
  readonly squareOf: Int16Array;
  /** By direction: how many bits on the next playing square is. */
  readonly distances: readonly number[];
  /** By direction, then by bit: the ray that starts next to that square. */
  readonly rays: readonly (readonly (Ray | undefined)[])[];

  constructor(board: Board) {
    const bits = board.squares.map((square) => bitAt(board, board.coordinates(square)));
    this.bitCount = Math.max(...bits) + 1;
    this.wordCount = Math.max(2, Math.ceil(this.bitCount / 32));
    this.workspace = new State(this.wordCount);
    this.bitOf = Int16Array.from([0, ...bits]);
    this.squareOf = Int16Array.from({ length: this.bitCount }, (_, bit) => bits.indexOf(bit) + 1);
    this.distances = ALL_DIRECTIONS.map((_, direction) => bitAt(board, stepOf(board, direction)));
    this.rays = ALL_DIRECTIONS.map((_, direction) => this.traceRays(board, direction));
  }

  private traceRays(board: Board, direction: number): (Ray | undefined)[] {
    const step = stepOf(board, direction);
    const rays = new Array<Ray | undefined>(this.bitCount).fill(undefined);
    const rayFrom = (square: number): Ray | undefined => {
      const { file, rank } = board.coordinates(square);
      const neighbor = board.squareAt(file + step.file, rank + step.rank);
      if (neighbor === undefined) return undefined;
      const bit = this.bitOf[neighbor]!;
      return (rays[this.bitOf[square]!] ??= {
        bit,
        word: this.workspace.words[bit >> 5]!,
        mask: 1 << bit,
        low: bit >> 5 === 0 ? 1 << bit : 0,
        high: bit >> 5 === 1 ? 1 << bit : 0,
        direction,
        next: rayFrom(neighbor),
      });
    };
    board.squares.forEach(rayFrom);
    return rays;
  }
}

function bitAt({ width, played }: Board, { file, rank }: Coordinates): number {
  return played === 'all' ? rank * width + file : (rank * (width | 1) + file) >> 1;
}

/** The change of file and rank to the next playing square. */
function stepOf(board: Board, direction: number): Coordinates {
  const { file, rank } = offsetOf(ALL_DIRECTIONS[direction]!);
  const skipsOne = board.played !== 'all' && (file === 0 || rank === 0);
  return skipsOne ? { file: 2 * file, rank: 2 * rank } : { file, rank };
}
