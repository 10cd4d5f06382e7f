import type { Kernel, State } from '../movegen/kernel.js';
import { fromOf, MoveList, promotesOf, toOf, victimCountOf } from '../movegen/move-list.js';
import { isIrreversible } from '../rules/draws/repetition.js';
import type { Variant } from '../rules/variant.js';

export const UNLISTED = -1;
/** In place of a move's code, at the root and after a pass. */
export const NO_MOVE = -1;

/** One level of a cursor's line. Making a move copies into the next, so unmaking is a step back. */
export class Ply {
  readonly list = new MoveList();
  /** How many moves `list` holds for this state, or `UNLISTED`. */
  listed = UNLISTED;
  child: Ply | undefined = undefined;
  /** The code of the move that led here. */
  private code = NO_MOVE;
  /** How many moves in a row, up to here, could be undone; negative until asked for. */
  private reach = 0;

  constructor(
    readonly state: State,
    readonly parent: Ply | undefined,
    readonly depth: number,
  ) {}

  /** Call once its state has changed. */
  enter(code: number): this {
    this.listed = UNLISTED;
    this.code = code;
    this.reach = -1;
    return this;
  }

  /** How often its state stands earlier in the line. */
  repetitions(variant: Variant, kernel: Kernel): number {
    const { state } = this;
    if (!kernel.tables.menMayReturn && kernel.countPieces(state, state.side, 'king') === 0) {
      return 0;
    }
    let times = 0;
    let earlier = this.parent?.parent;
    for (let back = 2, reach = this.findReach(variant, kernel); back <= reach; back += 2) {
      if (kernel.equals(earlier!.state, state)) times++;
      earlier = earlier!.parent?.parent;
    }
    return times;
  }

  private findReach(variant: Variant, kernel: Kernel): number {
    if (this.reach >= 0) return this.reach;
    let moves = 0;
    let ply = this as Ply;
    for (; ply.reach < 0 && !ply.isFinal(variant, kernel); ply = ply.parent!) moves++;
    return (this.reach = moves + Math.max(0, ply.reach));
  }

  private isFinal(variant: Variant, kernel: Kernel): boolean {
    const { code, parent } = this;
    if (code === NO_MOVE || promotesOf(code) === 1) return true;
    const { squareOf } = kernel.tables;
    // With columns it does not matter what moved, and looking would allocate.
    const isMan = !variant.stacking && kernel.pieceAt(parent!.state, fromOf(code))!.kind === 'man';
    const manFrom = isMan ? squareOf[fromOf(code)] : undefined;
    return isIrreversible(variant, victimCountOf(code) > 0, manFrom, squareOf[toOf(code)]!);
  }
}
