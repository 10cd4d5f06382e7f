import { fromOf, type Kernel, toOf } from '../core/internal.js';
import type { Node } from './node.js';

const CERTAIN = 4096;
/** The history forgets one part in 2 to this power at each lesson. */
const MEMORY = 5;
/** Past so many, a move is seldom the best, and finding the likeliest is not worth its time. */
const RANKED = 4;
/** A move's key is its chance, and below that its index in so many bits. */
const INDEX_BITS = 18;
const INDEX = 2 ** INDEX_BITS - 1;

/** Move ordering: the table's move first, then the moves that have most often caused a cut-off. */
export class MoveOrder {
  /** By side, start and end: a running estimate of how likely such a move is to be best. */
  private readonly history: Int16Array;
  private readonly cellCount: number;

  constructor({ tables }: Kernel) {
    this.cellCount = tables.squareOf.length;
    this.history = new Int16Array(2 * this.cellCount ** 2).fill(CERTAIN / 2);
  }

  /**
   * The listed move to try at a place; ask for each in turn. `hint` is the first, unless it is -1.
   * Most nodes need only one or two, so none is ranked ahead of time.
   */
  pick(node: Node, place: number, hint: number): number {
    const { keys } = node;
    if (place === 0 && hint >= 0) return (keys[0] = hint);
    if (place === (hint >= 0 ? 1 : 0)) this.rate(node, hint);
    if (place >= RANKED) return keys[place]! & INDEX;
    let best = place;
    let most = keys[place]!;
    for (let other = place + 1; other < node.list.count; other++) {
      if (keys[other]! > most) most = keys[(best = other)]!;
    }
    keys[best] = keys[place]!;
    keys[place] = most;
    return most & INDEX;
  }

  /** Favours the move at a place, and holds it against those tried before it. */
  reward(node: Node, place: number): void {
    const { history } = this;
    for (let tried = 0; tried <= place; tried++) {
      const slot = this.slotOf(node, node.keys[tried]! & INDEX);
      history[slot]! += ((tried === place ? CERTAIN : 0) - history[slot]!) >> MEMORY;
    }
  }

  private rate(node: Node, hint: number): void {
    const { keys } = node;
    for (let move = 0, place = hint >= 0 ? 1 : 0; move < node.list.count; move++) {
      if (move !== hint) {
        keys[place++] = (this.history[this.slotOf(node, move)]! << INDEX_BITS) | move;
      }
    }
  }

  private slotOf({ state, list }: Node, move: number): number {
    const { cellCount } = this;
    const code = list.codes[move]!;
    return (state.side * cellCount + fromOf(code)) * cellCount + toOf(code);
  }
}
