/** What a stored score says of the true one. Both together mean that it is exact. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

/** The transposition table: what the search has learnt of each position, by its hash. */
export class TranspositionTable {
  private readonly hashes: Float64Array;
  private readonly scores: Int32Array;
  /** A move's index in its position's list. */
  private readonly moves: Uint16Array;
  private readonly depths: Uint8Array;
  private readonly bounds: Uint8Array;
  private readonly mask: number;

  constructor(bits: number) {
    const size = 2 ** bits;
    this.mask = size - 1;
    this.hashes = new Float64Array(size);
    this.scores = new Int32Array(size);
    this.moves = new Uint16Array(size);
    this.depths = new Uint8Array(size);
    this.bounds = new Uint8Array(size);
  }

  /** The entry for a position, or -1. Each has a pair of entries to choose from. */
  find(hash: number): number {
    const entry = hash & this.mask;
    if (this.hashes[entry] === hash) return entry;
    return this.hashes[entry ^ 1] === hash ? entry ^ 1 : -1;
  }

  moveAt(entry: number): number {
    return this.moves[entry]!;
  }

  scoreAt(entry: number): number {
    return this.scores[entry]!;
  }

  /** Whether the entry was searched this deep, and has a bound of this kind. */
  proves(entry: number, depth: number, bound: number): boolean {
    return this.depths[entry]! >= depth && (this.bounds[entry]! & bound) !== 0;
  }

  /** Replaces the position's own entry, or else the shallower of its pair. */
  store(hash: number, depth: number, score: number, bound: number, move: number): void {
    let entry = this.find(hash);
    if (entry < 0) {
      entry = hash & this.mask;
      if (this.depths[entry ^ 1]! < this.depths[entry]!) entry ^= 1;
    }
    this.hashes[entry] = hash;
    this.scores[entry] = score;
    this.moves[entry] = move;
    this.depths[entry] = depth;
    this.bounds[entry] = bound;
  }
}
