import type { Board, Square } from '../board/board.js';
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
  /** On a board of two words: the same mask in the word that holds the bit, and 0 in the other. */
  readonly low: number;
  readonly high: number;
  readonly direction: number;
  readonly beyond: Ray | undefined;
}

export function isEmpty({ word, mask }: Ray): boolean {
  return ((word.own | word.enemy) & mask) === 0;
}

/** A board in bits. */
export class Geometry {
  /** By square. */
  readonly bitOf: readonly number[];
  /** By bit; -1 for a spare one. */
  readonly squareOf: readonly Square[];
  readonly wordCount: number;
  /** Rays point straight into this state, so a position is copied here before they are walked. */
  readonly workspace: State;
  /** By square and direction. Sharing their tails keeps all rays in the processor's cache. */
  private readonly rays: Ray[] = [];

  constructor(readonly board: Board) {
    const { width, played, squares } = board;
    const bits = squares.map((square) => {
      const { file, rank } = board.coordinates(square);
      return played === 'all' ? rank * width + file : (rank * (width | 1) + file) >> 1;
    });
    this.bitOf = [-1, ...bits];
    this.squareOf = Array.from({ length: Math.max(...bits) + 1 }, (_, bit) =>
      this.bitOf.indexOf(bit),
    );
    this.wordCount = Math.max(2, (this.squareOf.length + 31) >> 5);
    this.workspace = new State(this.wordCount);
  }

  /** The ray that starts at the next playing square in a direction, if there is one. */
  rayFrom(square: Square, direction: number): Ray | undefined {
    const { board } = this;
    const { file, rank } = board.coordinates(square);
    const step = offsetOf(ALL_DIRECTIONS[direction]!);
    const neighbor =
      board.squareAt(file + step.file, rank + step.rank) ??
      board.squareAt(file + 2 * step.file, rank + 2 * step.rank);
    if (neighbor === undefined) return undefined;
    const bit = this.bitOf[neighbor]!;
    return (this.rays[8 * square + direction] ??= {
      bit,
      word: this.workspace.words[bit >> 5]!,
      mask: 1 << bit,
      low: bit < 32 ? 1 << bit : 0,
      high: bit < 32 ? 0 : 1 << bit,
      direction,
      beyond: this.rayFrom(neighbor, direction),
    });
  }
}
