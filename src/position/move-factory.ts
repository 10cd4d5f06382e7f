import type { Square } from '../board/board.js';
import { fromOf, type MoveList, promotesOf, toOf, victimCountOf } from '../movegen/move-list.js';
import type { Tables } from '../movegen/tables.js';
import type { Move } from '../rules/views.js';

/** Turns listed moves into frozen `Move`s. Freezing is slow, so moves of one hop are shared. */
export class MoveFactory {
  /** By start square, end square, and the four kinds: quiet or not, crowning or not. */
  private readonly shared: (Move | undefined)[];

  constructor(private readonly tables: Tables) {
    this.shared = new Array<Move | undefined>(4 * tables.bitCount ** 2).fill(undefined);
  }

  get(list: MoveList, index: number): Move {
    const code = list.codes[index]!;
    const victims = victimCountOf(code);
    if (victims > 1) return this.create(list, index);
    const { bitCount, squareOf } = this.tables;
    const slot =
      4 * (fromOf(code) * bitCount + toOf(code)) + 2 * victims + (promotesOf(code) ? 1 : 0);
    const known = this.shared[slot];
    // A flying king's ends do not say which piece it takes.
    if (known && (victims === 0 || known.captures[0] === squareOf[list.victim(index, 0)])) {
      return known;
    }
    return (this.shared[slot] = this.create(list, index));
  }

  private create(list: MoveList, index: number): Move {
    const { squareOf } = this.tables;
    const code = list.codes[index]!;
    const victims = victimCountOf(code);
    const from = squareOf[fromOf(code)]!;
    const to = squareOf[toOf(code)]!;
    const path = new Array<Square>(Math.max(victims, 1) + 1);
    const captures = new Array<Square>(victims);
    path[0] = from;
    path[1] = to;
    for (let jump = 0; jump < victims; jump++) {
      captures[jump] = squareOf[list.victim(index, jump)]!;
      path[jump + 1] = squareOf[list.landing(index, jump)]!;
    }
    return Object.freeze({
      from,
      to,
      path: Object.freeze(path),
      captures: Object.freeze(captures),
      promotes: promotesOf(code),
    });
  }
}
