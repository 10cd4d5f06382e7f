/** The ways to choose `count` of `size` things. */
export function choose(size: number, count: number): number {
  let ways = 1;
  for (let chosen = 0; chosen < count; chosen++) ways = (ways * (size - chosen)) / (chosen + 1);
  return Math.max(0, Math.round(ways));
}

/** The placements of like pieces on a run of squares, numbered in colexicographic order. */
export class Combinations {
  readonly size: number;
  /** By piece and square: what that square adds to the number. */
  private readonly terms: Int32Array;

  constructor(
    readonly count: number,
    readonly first: number,
    private readonly last: number,
  ) {
    this.size = choose(last - first + 1, count);
    this.terms = Int32Array.from({ length: count * (last + 1) }, (_, index) =>
      choose(Math.max(0, (index % (last + 1)) - first), 1 + Math.floor(index / (last + 1))),
    );
  }

  /** The number of ascending squares, or -1 if one lies outside the run. */
  numberOf(squares: Uint16Array): number {
    let number = 0;
    for (let piece = 0; piece < this.count; piece++) {
      const square = squares[piece]!;
      if (square < this.first || square > this.last) return -1;
      number += this.terms[piece * (this.last + 1) + square]!;
    }
    return number;
  }

  /** Writes the squares of a placement into `out`, from index `at`. */
  write(number: number, out: Uint16Array, at: number): void {
    let rest = number;
    let square = this.last;
    for (let piece = this.count - 1; piece >= 0; piece--) {
      const row = piece * (this.last + 1);
      while (this.terms[row + square]! > rest) square--;
      rest -= this.terms[row + square]!;
      out[at + piece] = square--;
    }
  }
}
