import type { Square } from '../board/board.js';
import type { Move } from '../board/move.js';
import {
  captureCode,
  fromOf,
  jumpCode,
  landingOf,
  type MoveList,
  promotesOf,
  toOf,
  victimCountOf,
  victimOf,
} from './move-list.js';
import type { Tables } from './tables.js';

/**
 * Makes the frozen `Move` objects of one variant. Freezing is slow, so there is one object for
 * each step and each single jump, which all positions share and which is never replaced.
 */
export class MoveObjects {
  /** By start square, and then by end square and whether it crowns. A row is made when first needed. */
  private readonly steps: ((Move | undefined)[] | undefined)[];
  /** By code and victim. */
  private readonly singleJumps = new Map<number, Move>();

  constructor(private readonly tables: Tables) {
    this.steps = tables.squareOf.map(() => undefined);
  }

  at(list: MoveList, move: number): Move {
    const code = list.codes[move]!;
    const victims = victimCountOf(code);
    if (victims === 0) {
      const row = (this.steps[fromOf(code)] ??= new Array<Move | undefined>(
        2 * this.steps.length,
      ).fill(undefined));
      return (row[2 * toOf(code) + promotesOf(code)] ??= this.create(list, move));
    }
    if (victims > 1) return this.create(list, move);
    const key = code | (victimOf(list.jump(move, 0)) << 18);
    let shared = this.singleJumps.get(key);
    if (!shared) this.singleJumps.set(key, (shared = this.create(list, move)));
    return shared;
  }

  private create(list: MoveList, move: number): Move {
    const { squareOf } = this.tables;
    const code = list.codes[move]!;
    const from = squareOf[fromOf(code)]!;
    const to = squareOf[toOf(code)]!;
    const captures = new Array<Square>(victimCountOf(code));
    const path = [from, to];
    for (let index = 0; index < captures.length; index++) {
      const jump = list.jump(move, index);
      captures[index] = squareOf[victimOf(jump)]!;
      path[index + 1] = squareOf[landingOf(jump)]!;
    }
    return Object.freeze({
      from,
      to,
      path: Object.freeze(path),
      captures: Object.freeze(captures),
      promotes: promotesOf(code) === 1,
    });
  }
}

/** Makes `list` hold this one move. */
export function listOnly(
  { cellOf }: Tables,
  { from, to, path, captures, promotes }: Move,
  list: MoveList,
): void {
  list.clear();
  list.addCapture(captureCode(cellOf[from]!, cellOf[to]!, promotes ? 1 : 0, captures.length));
  for (let index = 0; index < captures.length; index++) {
    list.addJump(jumpCode(cellOf[captures[index]!]!, cellOf[path[index + 1]!]!));
  }
}
