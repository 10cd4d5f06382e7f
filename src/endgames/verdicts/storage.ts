import type { Budget } from './budget.js';

const FIRST_ROWS = 256;

/** A growing table of whole numbers, which costs the garbage collector nothing. */
export class Rows {
  length = 0;
  private cells: Int32Array;

  constructor(
    private readonly width: number,
    private readonly budget: Budget,
  ) {
    this.cells = new Int32Array(FIRST_ROWS * width);
  }

  /** Adds a row of zeros, and returns its number. */
  add(): number {
    const { cells, width } = this;
    if (this.length * width === cells.length) {
      this.cells = new Int32Array(2 * cells.length);
      this.cells.set(cells);
    }
    // Each row pays for the room that doubling may leave beside it.
    this.budget.allocate(2 * width * Int32Array.BYTES_PER_ELEMENT);
    return this.length++;
  }

  get(row: number, field: number): number {
    return this.cells[row * this.width + field]!;
  }

  set(row: number, field: number, value: number): void {
    this.cells[row * this.width + field] = value;
  }
}

const GOLDEN_RATIO = 0x9e3779b9;
/** A key has at most four slots, of four bytes each. */
const SLOT_BYTES = 16;

/** Numbers keys from 0, in the order in which they are added. Keys are compared in full. */
export class Keys {
  /** The key to find or add. Its first two numbers must differ for most keys. */
  readonly key: Int32Array;
  private readonly rows: Rows;
  /** Each holds one more than a key's number, or 0. */
  private slots = new Int32Array(2 * FIRST_ROWS);

  constructor(
    width: number,
    private readonly budget: Budget,
  ) {
    this.key = new Int32Array(width);
    this.rows = new Rows(width, budget);
  }

  get(number: number, field: number): number {
    return this.rows.get(number, field);
  }

  /** The number of `key`, or -1 if it has not been added. */
  find(): number {
    return this.slots[this.slotOfKey()]! - 1;
  }

  /** The number of `key`, which is added if it is new. */
  add(): number {
    const { key, rows } = this;
    const slot = this.slotOfKey();
    if (this.slots[slot] !== 0) return this.slots[slot]! - 1;
    const number = rows.add();
    for (let field = 0; field < key.length; field++) rows.set(number, field, key[field]!);
    this.slots[slot] = number + 1;
    this.budget.allocate(SLOT_BYTES);
    if (2 * rows.length > this.slots.length) this.grow();
    return number;
  }

  private slotOfKey(): number {
    const { key, rows, slots } = this;
    for (let slot = this.firstSlot(key[0]!, key[1]!); ; slot = (slot + 1) & (slots.length - 1)) {
      const number = slots[slot]! - 1;
      if (number < 0) return slot;
      let field = 0;
      while (field < key.length && rows.get(number, field) === key[field]) field++;
      if (field === key.length) return slot;
    }
  }

  private firstSlot(first: number, second: number): number {
    const mixed = Math.imul(Math.imul(first, GOLDEN_RATIO) ^ second, GOLDEN_RATIO);
    return mixed >>> (Math.clz32(this.slots.length) + 1);
  }

  private grow(): void {
    const slots = (this.slots = new Int32Array(2 * this.slots.length));
    for (let number = 0; number < this.rows.length; number++) {
      let slot = this.firstSlot(this.get(number, 0), this.get(number, 1));
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = number + 1;
    }
  }
}

const ITEM_BYTES = 12;

/** Gives out the items with the lowest whole-number cost first, and of those the newest. */
export class Queue {
  private readonly byCost: number[][] = [];
  private lowest = 0;

  constructor(private readonly budget: Budget) {}

  push(item: number, cost: number): void {
    while (this.byCost.length <= cost) this.byCost.push([]);
    this.byCost[cost]!.push(item);
    this.lowest = Math.min(this.lowest, cost);
    this.budget.allocate(ITEM_BYTES);
  }

  pop(): number | undefined {
    while (this.byCost[this.lowest]?.length === 0) this.lowest++;
    const item = this.byCost[this.lowest]?.pop();
    if (item !== undefined) this.budget.free(ITEM_BYTES);
    return item;
  }

  clear(): void {
    for (const items of this.byCost.splice(0)) this.budget.free(ITEM_BYTES * items.length);
  }
}
