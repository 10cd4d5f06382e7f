// A square's place in a kernel's bit sets is its cell: bit `cell % 32` of word `cell >> 5`.
// JavaScript takes shift counts modulo 32, so `1 << cell` is already its mask within that word.

/** The index of the lowest set bit. `word & -word` clears all the others. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** Clears the lowest set bit: subtracting one flips it and everything below. */
export function withoutLowest(word: number): number {
  return word & (word - 1);
}

/** Counts the set bits of two words by adding them in pairs, then in fours, then by the byte. */
export function countBits(word: number, other: number): number {
  let a = (word - ((word >>> 1) & 0x55555555)) | 0;
  let b = (other - ((other >>> 1) & 0x55555555)) | 0;
  a = (a & 0x33333333) + ((a >>> 2) & 0x33333333);
  b = (b & 0x33333333) + ((b >>> 2) & 0x33333333);
  const fours = (a + b) | 0;
  return Math.imul((fours & 0x0f0f0f0f) + ((fours >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

export function rotateRight(word: number, bits: number): number {
  return (word >>> bits) | (word << (32 - bits));
}

export function toggle(set: Int32Array, cell: number): void {
  set[cell >> 5]! ^= 1 << cell;
}

/** Spreads every input bit over the whole word, one to one (the constants are MurmurHash3's). */
export function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
