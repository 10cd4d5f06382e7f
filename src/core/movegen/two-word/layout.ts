import type { Board } from '../../board/board.js';
import type { State } from '../kernel.js';
import type { CellLayout } from '../tables.js';
import type { Workspace } from '../workspace.js';

// Even ranks lie in one word and odd ranks in the other, six bits to a rank. A smaller board
// takes the bottom left of this one, and a board of the other colour starts one file in.
//
//     odd      .  6  .  7  .  8  .  9  . 10       A step goes from one word to the other, a jump
//     even     6  .  7  .  8  .  9  . 10  .       stays in its word, and nothing carries. The
//     odd      .  0  .  1  .  2  .  3  .  4       sixth bit is never played on, so nothing wraps
//     even     0  .  1  .  2  .  3  .  4  .       round the edge.
//
// Thirty bits are also a small integer in engines that compress pointers, and so are never boxed.
//
// This file imports only types, or the bundler would leave its constants as variables.

/** Headings. */
export const UP_RIGHT = 1;
export const UP_LEFT = 7;
/** The slopes of diagonals. Each is also the shift of the odd word that folds one: see `Diagonal`. */
export const RISING = 1;
export const FALLING = 2;
/** The bits that a jump covers, up to the left and up to the right. */
export const LEFT_JUMP = 5;
export const RIGHT_JUMP = 7;
/** The bits between a square and the one two ranks up. */
export const RANK_PAIR = 6;
/** The cells from a square to its neighbour up to the left, for an even rank and an odd one. */
export const EVEN_TO_ABOVE = 31;
export const ODD_TO_ABOVE = -26;

export class TwoWordState implements State {
  side = 0;
  kingRuns = 0;
  /** The pieces of the side to move. */
  ownEven = 0;
  ownOdd = 0;
  enemyEven = 0;
  enemyOdd = 0;
  kingsEven = 0;
  kingsOdd = 0;
}

export function unpack(state: TwoWordState, target: Workspace): void {
  target.side = state.side;
  target.words[0]!.set(state.ownEven, state.enemyEven, state.kingsEven);
  target.words[1]!.set(state.ownOdd, state.enemyOdd, state.kingsOdd);
}

export function twoWordLayout({ played }: Board): CellLayout {
  const margin = played === 'other-color' ? 1 : 0;
  return {
    wordCount: 2,
    cellAt: ({ file, rank }) => 32 * (rank & 1) + 6 * (rank >> 1) + ((file + margin) >> 1),
  };
}

/** A cell's mask if it is on an even rank, and otherwise 0. */
export function evenBit(cell: number): number {
  return ((cell >> 5) ^ 1) << cell;
}

export function oddBit(cell: number): number {
  return (cell >> 5) << cell;
}

/** The lowest cell of a set that is not empty. */
export function firstCell(even: number, odd: number): number {
  const isOdd = (even - 1) >> 31;
  const word = even | (odd & isOdd);
  return 31 - Math.clz32(word & -word) + (32 & isOdd);
}

// These shift one word of a set so that each cell of the other word holds its neighbour up to the
// left. The neighbour up to the right is then one bit higher, and the two below are `RANK_PAIR` lower.

export function aboveEven(odd: number): number {
  return odd << 1;
}

export function aboveOdd(even: number): number {
  return even >> RANK_PAIR;
}

// Likewise for the neighbour down to the left, the first rank included.

export function belowEven(odd: number): number {
  return odd << RIGHT_JUMP;
}

export function belowOdd(even: number): number {
  return even;
}
