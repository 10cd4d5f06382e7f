import { scramble } from './bits.js';

// A state's hash is built from one random-looking key for each of its words. That needs no
// parent position, and is faster than updating a Zobrist hash piece by piece.

const GOLDEN_RATIO = 0x9e3779b9;
const ODD = 0x2c1b3c6d;

/** A hash in the making. It is an object so that no call has to box a 53-bit number. */
export class Hash {
  sum = 0;
  /** A sum in which the order counts, and so is independent of the plain one. */
  chain = 0;

  /** A whole number below 2⁵³. */
  get value(): number {
    return (this.chain >>> 11) * 2 ** 32 + (this.sum >>> 0);
  }

  begin({ side, kingRuns }: { side: number; kingRuns: number }): void {
    this.sum = this.chain = Math.imul(side | (kingRuns << 1), GOLDEN_RATIO);
  }

  /** Adds the word at `index` in each set. */
  add(index: number, own: number, enemy: number, kings: number): void {
    const salt = Math.imul(index + 1, GOLDEN_RATIO);
    const ownKey = scramble(own ^ salt);
    const enemyKey = scramble(enemy ^ Math.imul(salt, ODD));
    const kingsKey = kings === 0 ? 0 : scramble(kings ^ ~salt);
    this.sum = (this.sum + ownKey + enemyKey + kingsKey) | 0;
    this.chain = Math.imul(
      Math.imul(Math.imul(this.chain ^ ownKey, ODD) ^ enemyKey, ODD) ^ kingsKey,
      ODD,
    );
  }
}
