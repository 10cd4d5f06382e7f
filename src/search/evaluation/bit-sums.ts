import type { Square } from '../../core/index.js';
import type { Window } from './geometry.js';

// Sums over sets of pieces in the two-word layout: the even ranks in one word, the odd ones in the
// other, and six bits to a rank. Half of a window is then the same two bits of each word: a block.

const RANK_BITS = 6;
/** The first bit of each rank. */
const FIRST_BITS = 0b000001_000001_000001_000001_000001;
const BLOCK_PATTERNS = 81;
const CHUNK_BITS = 10;
const CHUNK = 1024;

/** The sum of a number for each square of a set, read ten bits at a time. */
export class SquareSums {
  private readonly sums = new Int32Array(6 * CHUNK);

  constructor(squareOf: readonly Square[], numberOf: (square: Square) => number) {
    const { sums } = this;
    for (let bit = 0; bit < 6 * CHUNK_BITS; bit++) {
      const square = squareOf[bit < 30 ? bit : bit + 2]!;
      const number = square > 0 ? numberOf(square) : 0;
      const first = CHUNK * Math.floor(bit / CHUNK_BITS);
      const mask = 1 << (bit % CHUNK_BITS);
      for (let at = first; at < first + mask; at++) sums[at + mask] = sums[at]! + number;
    }
  }

  over(even: number, odd: number): number {
    const { sums } = this;
    return (
      (sums[even & (CHUNK - 1)]! +
        sums[CHUNK + ((even >> CHUNK_BITS) & (CHUNK - 1))]! +
        sums[2 * CHUNK + (even >> (2 * CHUNK_BITS))]! +
        sums[3 * CHUNK + (odd & (CHUNK - 1))]! +
        sums[4 * CHUNK + ((odd >> CHUNK_BITS) & (CHUNK - 1))]! +
        sums[5 * CHUNK + (odd >> (2 * CHUNK_BITS))]!) |
      0
    );
  }
}

/** The sum of a number for each window's pattern, where the windows all see the same two sets. */
export class WindowSums {
  /** By a block's first bit: its pattern, with a digit of 1 for the first set and 2 for the second. */
  private readonly blocks = new Uint8Array(32);
  /** Two blocks for each window. Windows on the same squares are merged. */
  private readonly pairs: Uint8Array;
  /** For each pair, by both of its patterns. */
  private readonly sums: Int32Array;
  private readonly lastColumn: number;
  private readonly lastBlock: number;

  /** `cellOf` must make each half a block. `sets` has a piece of each set. */
  constructor(
    windows: readonly Window[],
    cellOf: (square: Square) => number,
    sets: readonly number[],
    numberOf: (feature: number) => number,
  ) {
    const pairs: number[][] = [];
    const sums = new Int32Array(windows.length * BLOCK_PATTERNS ** 2);
    for (const { halves, sees, start, sign } of windows) {
      const [low, high] = halves
        .map((half) => blockOf(half, cellOf, [0, sees[sets[0]!]!, sees[sets[1]!]!]))
        .sort((a, b) => a.bit - b.bit) as [Block, Block];
      let pair = pairs.findIndex(([one, other]) => one === low.bit && other === high.bit);
      if (pair < 0) pair = pairs.push([low.bit, high.bit]) - 1;
      let at = pair * BLOCK_PATTERNS ** 2;
      for (const highPart of high.parts) {
        for (const lowPart of low.parts) sums[at++]! += sign * numberOf(start + lowPart + highPart);
      }
    }
    const bits = pairs.flat();
    this.pairs = Uint8Array.from(bits);
    this.sums = sums.slice(0, pairs.length * BLOCK_PATTERNS ** 2);
    this.lastColumn = Math.max(-1, ...bits.map((bit) => bit % RANK_BITS));
    this.lastBlock = Math.max(-1, ...bits);
  }

  over(firstEven: number, firstOdd: number, secondEven: number, secondOdd: number): number {
    const { blocks, pairs, sums, lastBlock } = this;
    for (let column = 0; column <= this.lastColumn; column++) {
      let first = digitsOf(firstEven >> column, firstOdd >> column);
      let second = digitsOf(secondEven >> column, secondOdd >> column);
      for (let bit = column; bit <= lastBlock; bit += RANK_BITS) {
        blocks[bit] = (first & 63) + 2 * (second & 63);
        first >>= RANK_BITS;
        second >>= RANK_BITS;
      }
    }
    let sum = 0;
    for (let pair = 0, at = 0; pair < pairs.length; pair += 2, at += BLOCK_PATTERNS ** 2) {
      const pattern = blocks[pairs[pair]!]! + BLOCK_PATTERNS * blocks[pairs[pair + 1]!]!;
      sum = (sum + sums[at + pattern]!) | 0;
    }
    return sum;
  }
}

interface Block {
  readonly bit: number;
  /** By pattern: what it adds to the window's feature. */
  readonly parts: readonly number[];
}

function blockOf(
  half: ReadonlyMap<Square, number>,
  cellOf: (square: Square) => number,
  seen: readonly number[],
): Block {
  const squares = [...half.keys()].sort((a, b) => cellOf(a) - cellOf(b));
  const parts = squares.reduce(
    (lower, square) =>
      seen.flatMap((times) => lower.map((part) => part + times * half.get(square)!)),
    [0],
  );
  return { bit: cellOf(squares[2]!) - 32, parts };
}

/** For each rank of the words at once: its first two bits, of each word, as four digits in base 3. */
function digitsOf(even: number, odd: number): number {
  const first = (even & FIRST_BITS) + 9 * (odd & FIRST_BITS);
  const second = ((even >> 1) & FIRST_BITS) + 9 * ((odd >> 1) & FIRST_BITS);
  return (first + 3 * second) | 0;
}
