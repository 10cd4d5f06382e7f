/** What a stored score says of the true one. Both together mean that it is exact. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const NO_MOVE = 4095;

const FIRST_SIZE = 2 ** 10;
/** 64 MB. */
const LAST_SIZE = 2 ** 22;
const AGES = 1024;

/**
 * The transposition table: what searches have learnt of each position, by its hash. An entry is 16
 * bytes: the hash, the score, and the move's index (12 bits), depth (7), bounds (2) and age (10).
 */
export class TranspositionTable {
  private hashes = new Float64Array(2 * FIRST_SIZE);
  /** The same memory. */
  private words = new Int32Array(this.hashes.buffer);
  private mask = FIRST_SIZE - 1;
  private age = 0;
  /** By this search. */
  private stores = 0;

  /** Call before each search: the entries of earlier ones are the first to be replaced. */
  begin(): void {
    this.age = (this.age + 1) % AGES;
    this.stores = 0;
  }

  /** The entry for a position, or -1. Each has a pair of entries to choose from. */
  find(hash: number): number {
    const entry = hash & this.mask;
    if (this.hashes[2 * entry] === hash) return entry;
    return this.hashes[2 * (entry ^ 1)] === hash ? entry ^ 1 : -1;
  }

  moveAt(entry: number): number {
    return this.words[4 * entry + 3]! & NO_MOVE;
  }

  scoreAt(entry: number): number {
    return this.words[4 * entry + 2]!;
  }

  /** Whether the entry was searched this deep, and has a bound of this kind. */
  proves(entry: number, depth: number, bound: number): boolean {
    const word = this.words[4 * entry + 3]!;
    return ((word >> 12) & 127) >= depth && ((word >> 19) & bound) !== 0;
  }

  isFromThisSearch(entry: number): boolean {
    return this.words[4 * entry + 3]! >> 21 === this.age;
  }

  /** Replaces the position's own entry, or else the less useful of its pair. */
  store(hash: number, depth: number, score: number, bound: number, move: number): void {
    if (++this.stores > this.mask >> 1 && this.mask < LAST_SIZE - 1) this.grow();
    let entry = this.find(hash);
    if (entry < 0) {
      entry = hash & this.mask;
      if (this.worthOf(entry ^ 1) < this.worthOf(entry)) entry ^= 1;
    }
    this.hashes[2 * entry] = hash;
    this.words[4 * entry + 2] = score;
    this.words[4 * entry + 3] =
      Math.min(move, NO_MOVE) | (depth << 12) | (bound << 19) | (this.age << 21);
  }

  private worthOf(entry: number): number {
    return ((this.words[4 * entry + 3]! >> 12) & 127) + (this.isFromThisSearch(entry) ? 128 : 0);
  }

  /** Doubles, so that a search pays only for as much table as it fills. */
  private grow(): void {
    const { hashes, words } = this;
    this.mask = 2 * this.mask + 1;
    this.hashes = new Float64Array(2 * hashes.length);
    this.words = new Int32Array(this.hashes.buffer);
    for (let old = 0; 2 * old < hashes.length; old++) {
      const hash = hashes[2 * old]!;
      const entry = (hash & this.mask & ~1) | (old & 1);
      if (hash === 0) continue;
      this.hashes[2 * entry] = hash;
      this.words[4 * entry + 2] = words[4 * old + 2]!;
      this.words[4 * entry + 3] = words[4 * old + 3]!;
    }
  }
}
