import { lowestBit, scramble, withoutLowest } from './bits.js';
import type { State } from './state.js';

/**
 * A Zobrist hash: the exclusive or of a fixed random key for each set bit of a state. Flipping
 * the keys of the bits in which two states differ turns one's hash into the other's.
 */
export class Hash {
  private low = 0;
  private high = 0;

  /** A whole number below 2⁵³. */
  get value(): number {
    return (this.high >>> 11) * 2 ** 32 + (this.low >>> 0);
  }

  /** Becomes the hash of `state`, given that `known` is the hash of `knownState`. */
  derive(state: State, known?: Hash, knownState?: State): this {
    let low = known ? known.low : 0;
    let high = known ? known.high : 0;
    for (let index = 0; index < state.length; index++) {
      const changed = state[index]! ^ (knownState ? knownState[index]! : 0);
      for (let rest = changed; rest !== 0; rest = withoutLowest(rest)) {
        const key = scramble(32 * index + lowestBit(rest) + 1);
        low ^= key;
        high ^= scramble(key);
      }
    }
    this.low = low;
    this.high = high;
    return this;
  }
}
