/** What is counted for a move in a position. */
export type Counts = [games: number, wins: number, draws: number, losses: number];

const NONE = -1;
// An entry is six numbers: the next entry of its position, its move, and its counts.
const NEXT = 0;
const MOVE = 1;
const COUNTS = 2;
const ENTRY_LENGTH = 6;

/** The counts by position and move, both known by keys. Millions of objects would take ten times the memory. */
export class Entries {
  /** By position: its first entry. */
  private readonly firsts = new Map<string, number>();
  private readonly moveNumbers = new Map<string, number>();
  readonly moveKeys: string[] = [];
  private items = new Int32Array(ENTRY_LENGTH * 256);
  private length = 0;

  get positionCount(): number {
    return this.firsts.size;
  }

  positions(): Iterable<string> {
    return this.firsts.keys();
  }

  /** A move's index in `moveKeys`, where it is added if it is new. */
  numberOf(moveKey: string): number {
    if (!this.moveNumbers.has(moveKey)) {
      this.moveNumbers.set(moveKey, this.moveKeys.push(moveKey) - 1);
    }
    return this.moveNumbers.get(moveKey)!;
  }

  add(position: string, move: number, counts: Counts): void {
    const first = this.firsts.get(position) ?? NONE;
    let entry = first;
    while (entry !== NONE && this.items[entry + MOVE] !== move) entry = this.items[entry + NEXT]!;
    if (entry === NONE) this.firsts.set(position, (entry = this.create(first, move)));
    counts.forEach((count, index) => (this.items[entry + COUNTS + index]! += count));
  }

  /** Each move's index in `moveKeys`, with its counts, in the order in which they were added. */
  movesOf(position: string): [number, Counts][] {
    const { items } = this;
    const moves: [number, Counts][] = [];
    for (
      let entry = this.firsts.get(position) ?? NONE;
      entry !== NONE;
      entry = items[entry + NEXT]!
    ) {
      moves.unshift([
        items[entry + MOVE]!,
        [...items.subarray(entry + COUNTS, entry + ENTRY_LENGTH)] as Counts,
      ]);
    }
    return moves;
  }

  private create(next: number, move: number): number {
    if (this.length === this.items.length) {
      const items = new Int32Array(2 * this.length);
      items.set(this.items);
      this.items = items;
    }
    const entry = this.length;
    this.items[entry + NEXT] = next;
    this.items[entry + MOVE] = move;
    this.length += ENTRY_LENGTH;
    return entry;
  }
}
