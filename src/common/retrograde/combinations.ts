import type { Square } from '../../core/index.js';

/** The ways to choose `count` of `size` things. */
export function choose(size: number, count: number): number {
  let ways = 1;
  for (let chosen = 0; chosen < count; chosen++) ways = (ways * (size - chosen)) / (chosen + 1);
  return Math.max(0, Math.round(ways));
}

/** The placements of like pieces on some squares, numbered in colexicographic order. */
export class Combinations {
  readonly size: number;
  /** The ascending squares of each placement in turn. */
  readonly squares: Uint16Array;
  /** By piece and square: what that square adds to the number, or -1 if no piece may stand there. */
  private readonly terms: Int32Array;
  /** By placement and piece: the row of `filled` for the placement without that piece. */
  readonly lifted: Int32Array;
  /** By such a row, and square: the placement with the piece put back there. */
  readonly filled: Int32Array;
  /** The length of a row by square. */
  private readonly width: number;

  /** `allowed` must ascend. */
  constructor(
    readonly count: number,
    allowed: readonly Square[],
    squareCount: number,
  ) {
    this.width = squareCount + 1;
    this.size = choose(allowed.length, count) | 0;
    this.squares = new Uint16Array(this.size * count);
    this.terms = new Int32Array(count * this.width).fill(-1);
    for (let piece = 0; piece < count; piece++) {
      allowed.forEach((square, place) => {
        this.terms[piece * this.width + square] = choose(place, piece + 1);
      });
    }
    this.lifted = new Int32Array(this.size * count);
    this.filled = new Int32Array(choose(allowed.length, count - 1) * this.width);
    const places = Uint16Array.from({ length: count }, (_, piece) => piece);
    for (let number = 0; number < this.size; number++) {
      places.forEach((place, piece) => (this.squares[number * count + piece] = allowed[place]!));
      this.link(number);
      let piece = 0;
      for (; piece + 1 < count && places[piece]! + 1 === places[piece + 1]; piece++) {
        places[piece] = piece;
      }
      places[piece]!++;
    }
  }

  /** The number of the placement at the start of `squares`, which it sorts; or -1 if there is none. */
  numberOf(squares: Uint16Array): number {
    const { count } = this;
    for (let piece = 1; piece < count; piece++) {
      const square = squares[piece]!;
      let place = piece;
      for (; place > 0 && squares[place - 1]! > square; place--) {
        squares[place] = squares[place - 1]!;
      }
      squares[place] = square;
    }
    let number = 0;
    for (let piece = 0; piece < count; piece++) {
      const term = this.terms[piece * this.width + squares[piece]!]!;
      if (term < 0) return -1;
      number += term;
    }
    return number;
  }

  /** By placement: its number in `target`, once each square is replaced by its image. */
  imagesIn(target: Combinations, images: readonly Square[]): Int32Array {
    const { count } = this;
    const moved = new Uint16Array(count);
    return new Int32Array(this.size).map((_, number) => {
      for (let piece = 0; piece < count; piece++) {
        moved[piece] = images[this.squares[number * count + piece]! - 1]!;
      }
      return target.numberOf(moved);
    });
  }

  private link(number: number): void {
    const { count, squares, width } = this;
    const first = number * count;
    for (let piece = 0; piece < count; piece++) {
      let rest = 0;
      for (let other = 0; other + 1 < count; other++) {
        rest += this.terms[other * width + squares[first + other + Number(other >= piece)]!]!;
      }
      this.lifted[first + piece] = rest * width;
      this.filled[rest * width + squares[first + piece]!] = number;
    }
  }
}
