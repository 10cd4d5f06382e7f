import { scramble } from '../bits.js';

const INITIAL_KEYS = 64;

/**
 * A hash set whose keys are a tag and a set of cells, held in typed arrays: a `Set` of strings
 * takes ten times the time and memory in a crowded position.
 */
export class KeySet {
  size = 0;
  private readonly keyLength: number;
  private keys: Int32Array;
  /** Open addressing, at most half full. A slot holds a key's index plus one. */
  private slots = new Int32Array(2 * INITIAL_KEYS);

  constructor(wordCount: number) {
    this.keyLength = 1 + wordCount;
    this.keys = new Int32Array(INITIAL_KEYS * this.keyLength);
  }

  /** Also gives back the memory that a crowded position took. */
  clear(): void {
    if (this.size === 0) return;
    this.size = 0;
    if (this.slots.length > 2 * INITIAL_KEYS) this.resize(INITIAL_KEYS);
    else this.slots.fill(0);
  }

  /** Returns the key's index in order of arrival, so a new key gets the former `size`. */
  add(tag: number, cells: Int32Array): number {
    if (2 * this.size === this.slots.length) this.resize(4 * this.size);
    const start = this.size * this.keyLength;
    this.keys[start] = tag;
    for (let word = 1; word < this.keyLength; word++) this.keys[start + word] = cells[word - 1]!;
    const slot = this.findSlot(start);
    if (this.slots[slot] === 0) this.slots[slot] = ++this.size;
    return this.slots[slot]! - 1;
  }

  /** The slot that holds the key written at `start`, or else the free one where it belongs. */
  private findSlot(start: number): number {
    const { keys, keyLength, slots } = this;
    let hash = 0;
    for (let word = 0; word < keyLength; word++) hash = scramble(hash ^ keys[start + word]!);
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] === 0) return slot;
      const other = (slots[slot]! - 1) * keyLength;
      let word = 0;
      while (word < keyLength && keys[other + word] === keys[start + word]) word++;
      if (word === keyLength) return slot;
    }
  }

  private resize(capacity: number): void {
    const kept = this.keys.subarray(0, this.size * this.keyLength);
    this.keys = new Int32Array(capacity * this.keyLength);
    this.keys.set(kept);
    this.slots = new Int32Array(2 * capacity);
    for (let key = 0; key < this.size; key++) {
      this.slots[this.findSlot(key * this.keyLength)] = key + 1;
    }
  }
}
