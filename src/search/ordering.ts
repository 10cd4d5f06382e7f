import type { Cursor, Variant } from '../core/index.js';

const CERTAIN = 4096;
/** The history forgets one part in 2 to this power at each lesson. */
const MEMORY = 5;

/** Move ordering: the table's move first, then the moves that have most often caused a cut-off. */
export class MoveOrder {
  /** By side, start and end: a running estimate of how likely such a move is to be best. */
  private readonly history: Int16Array;
  private readonly squareCount: number;
  /** By ply: each move's index, and then its place in `history`. */
  private readonly lists: Int32Array[] = [];

  constructor({ board }: Variant) {
    this.squareCount = board.squares.length + 1;
    this.history = new Int16Array(2 * this.squareCount ** 2).fill(CERTAIN / 2);
  }

  /** Starts on the cursor's listed moves. `first` is the index of one that has been tried, or -1. */
  begin(cursor: Cursor, count: number, first: number): void {
    const { squareCount, lists } = this;
    const ply = cursor.depth;
    while (lists.length <= ply) lists.push(new Int32Array(64));
    if (lists[ply]!.length < 2 * count) lists[ply] = new Int32Array(4 * count);
    const list = lists[ply]!;
    const side = cursor.turn === 'white' ? 0 : squareCount;
    for (let move = 0; move < count; move++) {
      list[2 * move] = move;
      list[2 * move + 1] = (side + cursor.from(move)) * squareCount + cursor.to(move);
    }
    if (first > 0) swap(list, 0, first);
  }

  /** The move to try at a place. Most nodes need only one or two, so none is sorted ahead of time. */
  pick(ply: number, place: number, count: number): number {
    const { history } = this;
    const list = this.lists[ply]!;
    let best = place;
    let most = -1;
    for (let other = place; other < count; other++) {
      const chance = history[list[2 * other + 1]!]!;
      if (chance > most) {
        most = chance;
        best = other;
      }
    }
    swap(list, place, best);
    return list[2 * place]!;
  }

  /** Favours the move at a place, and holds it against those tried before it. */
  reward(ply: number, place: number): void {
    const { history } = this;
    const list = this.lists[ply]!;
    for (let tried = 0; tried <= place; tried++) {
      const slot = list[2 * tried + 1]!;
      history[slot]! += ((tried === place ? CERTAIN : 0) - history[slot]!) >> MEMORY;
    }
  }
}

function swap(list: Int32Array, one: number, other: number): void {
  for (let part = 0; part < 2; part++) {
    const kept = list[2 * one + part]!;
    list[2 * one + part] = list[2 * other + part]!;
    list[2 * other + part] = kept;
  }
}
