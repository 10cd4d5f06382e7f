/** What a stored score says of the true one. Both together mean that it is exact. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const NO_MOVE = 4095;

const FIRST_SIZE = 2 ** 10;
/** 64 MB. */
const LAST_SIZE = 2 ** 22;

const AGES = 1024;

/** Where an entry's four words lie. The last has the move's index (12 bits), depth (7), bounds (2) and age (10). */
const LOCK = 1;
const SCORE = 2;
const FACTS = 3;
const WORDS = 4;

/** The transposition table: what searches have learnt of each position, by the two halves of its hash. */
export class TranspositionTable {
  private words = new Int32Array(WORDS * FIRST_SIZE);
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
  find(key: number, lock: number): number {
    const { words } = this;
    const entry = WORDS * (key & this.mask);
    if (words[entry] === key && words[entry + LOCK] === lock) return entry;
    const other = entry ^ WORDS;
    return words[other] === key && words[other + LOCK] === lock ? other : -1;
  }

  moveAt(entry: number): number {
    return this.words[entry + FACTS]! & NO_MOVE;
  }

  scoreAt(entry: number): number {
    return this.words[entry + SCORE]!;
  }

  /** Whether the entry was searched this deep, and has a bound of this kind. */
  proves(entry: number, depth: number, bound: number): boolean {
    const facts = this.words[entry + FACTS]!;
    return ((facts >> 12) & 127) >= depth && ((facts >> 19) & bound) !== 0;
  }

  isFromThisSearch(entry: number): boolean {
    return this.words[entry + FACTS]! >> 21 === this.age;
  }

  /** Replaces the position's own entry, or else the less useful of its pair. */
  store(
    key: number,
    lock: number,
    depth: number,
    score: number,
    bound: number,
    move: number,
  ): void {
    if (++this.stores > this.mask >> 1 && this.mask < LAST_SIZE - 1) this.grow();
    const { words } = this;
    let entry = this.find(key, lock);
    if (entry < 0) {
      entry = WORDS * (key & this.mask);
      if (this.worthOf(entry ^ WORDS) < this.worthOf(entry)) entry ^= WORDS;
    }
    words[entry] = key;
    words[entry + LOCK] = lock;
    words[entry + SCORE] = score;
    words[entry + FACTS] =
      Math.min(move, NO_MOVE) | (depth << 12) | (bound << 19) | (this.age << 21);
  }

  private worthOf(entry: number): number {
    return ((this.words[entry + FACTS]! >> 12) & 127) + (this.isFromThisSearch(entry) ? 128 : 0);
  }

  /** Doubles, so that a search pays only for as much table as it fills. */
  private grow(): void {
    const old = this.words;
    this.mask = 2 * this.mask + 1;
    this.words = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += WORDS) {
      const to = WORDS * (old[from]! & this.mask & ~1) + (from & WORDS);
      if (old[from + FACTS] === 0) continue;
      for (let word = 0; word < WORDS; word++) this.words[to + word] = old[from + word]!;
    }
  }
}
