import { lowestBit, scramble, withoutLowest } from './bits.js';
import { piecesIn, type State } from './state.js';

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
  derive(state: State, known?: Hash, knownState?: State): void {
    this.low = known ? known.low : 0;
    this.high = known ? known.high : 0;
    this.flip(0, state.side ^ (knownState ? knownState.side : 0));
    this.flip(1, runsOf(state) ^ (knownState ? runsOf(knownState) : 0));
    for (let index = 0; index < state.words.length; index++) {
      const word = state.words[index]!;
      const knownWord = knownState?.words[index];
      for (let side = 0; side < 2; side++) {
        const knownPieces = knownWord ? piecesIn(knownState, knownWord, side) : 0;
        this.flip(2 + 3 * index + side, piecesIn(state, word, side) ^ knownPieces);
      }
      this.flip(4 + 3 * index, word.kings ^ (knownWord ? knownWord.kings : 0));
    }
  }

  private flip(row: number, bits: number): void {
    for (let rest = bits; rest !== 0; rest = withoutLowest(rest)) {
      const key = scramble(32 * row + lowestBit(rest) + 1);
      this.low ^= key;
      this.high ^= scramble(key);
    }
  }
}

function runsOf({ ownRun, enemyRun }: State): number {
  return ownRun | (enemyRun << 16);
}
