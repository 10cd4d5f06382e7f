import type { Cursor } from '../core/index.js';

const CERTAIN = 4096;
/** How slowly the history forgets. */
const MEMORY = 24;

/** Move ordering: the table's move first, then the moves that have most often caused a cut-off. */
export class MoveOrder {
  /** By side, start and end: a running estimate of how likely such a move is to be best. */
  private readonly history: Int16Array;
  private readonly squareCount: number;
  /** By ply: the moves, and their places in `history`. */
  private readonly moves: number[][] = [];
  private readonly slots: number[][] = [];

  constructor(private readonly cursor: Cursor) {
    this.squareCount = cursor.variant.board.squares.length + 1;
    this.history = new Int16Array(2 * this.squareCount ** 2).fill(CERTAIN / 2);
  }

  /** Starts on the cursor's listed moves. `first` is the index of one to try first, or -1. */
  begin(ply: number, count: number, first: number): void {
    const { cursor, squareCount } = this;
    while (this.moves.length <= ply) {
      this.moves.push([]);
      this.slots.push([]);
    }
    const moves = this.moves[ply]!;
    const slots = this.slots[ply]!;
    const side = cursor.turn === 'white' ? 0 : squareCount;
    for (let move = 0; move < count; move++) {
      moves[move] = move;
      slots[move] = (side + cursor.from(move)) * squareCount + cursor.to(move);
    }
    if (first < 0) return;
    moves[first] = 0;
    moves[0] = first;
  }

  /** The move to try at a place. Most nodes need only one or two, so none is sorted ahead of time. */
  pick(ply: number, place: number, count: number): number {
    const { history } = this;
    const moves = this.moves[ply]!;
    const slots = this.slots[ply]!;
    let best = place;
    for (let other = place + 1; other < count; other++) {
      if (history[slots[moves[other]!]!]! > history[slots[moves[best]!]!]!) best = other;
    }
    const move = moves[best]!;
    moves[best] = moves[place]!;
    return (moves[place] = move);
  }

  /** Favours the move at a place, and holds it against those tried before it. */
  reward(ply: number, place: number): void {
    const { history } = this;
    for (let tried = 0; tried <= place; tried++) {
      const slot = this.slots[ply]![this.moves[ply]![tried]!]!;
      history[slot]! += ((tried === place ? CERTAIN : 0) - history[slot]!) / MEMORY;
    }
  }
}
