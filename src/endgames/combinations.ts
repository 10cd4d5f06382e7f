import type { Square } from '../core/index.js';
import { lastOf } from '../plumbing/lists.js';

/** The ways to choose `count` of `size` things. */
export function choose(size: number, count: number): number {
  let ways = 1;
  for (let chosen = 0; chosen < count; chosen++) ways = (ways * (size - chosen)) / (chosen + 1);
  return Math.max(0, Math.round(ways));
}

/** The placements of like pieces on some squares, numbered in colexicographic order. */
export class Combinations {
  readonly size: number;
  private readonly last: Square;
  /** By piece and square: what that square adds to the number, or -1 if no piece may stand there. */
  private readonly terms: Int32Array;

  /** `allowed` must ascend. */
  constructor(
    readonly count: number,
    allowed: readonly Square[],
  ) {
    const last = (this.last = lastOf(allowed) ?? 0);
    this.size = choose(allowed.length, count);
    this.terms = new Int32Array(count * (last + 1)).fill(-1);
    for (let piece = 0; piece < count; piece++) {
      allowed.forEach((square, place) => {
        this.terms[piece * (last + 1) + square] = choose(place, piece + 1);
      });
    }
  }

  /** The number of ascending squares, or -1 if one is not allowed. */
  numberOf(squares: Uint16Array): number {
    let number = 0;
    for (let piece = 0; piece < this.count; piece++) {
      const square = squares[piece]!;
      const term = square > this.last ? -1 : this.terms[piece * (this.last + 1) + square]!;
      if (term < 0) return -1;
      number += term;
    }
    return number;
  }

  /** Writes the squares of a placement into `out`, from index `at`. */
  write(number: number, out: Uint16Array, at: number): void {
    const { terms } = this;
    let rest = number;
    let square = this.last;
    for (let piece = this.count - 1; piece >= 0; piece--) {
      const row = piece * (this.last + 1);
      while (terms[row + square]! > rest || terms[row + square]! < 0) square--;
      rest -= terms[row + square]!;
      out[at + piece] = square--;
    }
  }
}
