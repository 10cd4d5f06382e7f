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
  private child: Ply | undefined = undefined;
  /** The code of the move that led here. */
  private code = NO_MOVE;
  /** What `findReach` found; negative until it is asked. */
  private reach = 0;

  constructor(
    readonly state: State,
    readonly parent: Ply | undefined,
    readonly depth: number,
  ) {}

  childIn(kernel: Kernel): Ply {
    return (this.child ??= new Ply(kernel.createState(), this, this.depth + 1));
  }

  /** Call once its state has changed. */
  enter(code: number): this {
    this.listed = UNLISTED;
    this.code = code;
    this.reach = -1;
    return this;
  }

  /** How often its state stands earlier in the line. */
  repetitions(variant: Variant, kernel: Kernel): number {
    const reach = this.findReach(variant, kernel);
    let times = 0;
    for (let back = 2, earlier = this as Ply; back <= reach; back += 2) {
      earlier = earlier.parent!.parent!;
      if (kernel.equals(earlier.state, this.state)) times++;
    }
    return times;
  }

  /** How many moves in a row, up to here, could be undone. */
  findReach(variant: Variant, kernel: Kernel): number {
    if (this.reach >= 0) return this.reach;
    let moves = 0;
    let ply = this as Ply;
    for (; ply.reach < 0 && !ply.isFinal(variant, kernel); ply = ply.parent!) moves++;
    return (this.reach = moves + Math.max(0, ply.reach));
  }

  private isFinal(variant: Variant, kernel: Kernel): boolean {
    const { code, parent } = this;
    if (code === NO_MOVE || promotesOf(code) === 1) return true;
    const { squareOf, menMayReturn } = kernel.tables;
    const captures = victimCountOf(code) > 0;
    if (!menMayReturn) {
      return captures || kernel.pieceAt(parent!.state, fromOf(code))!.kind === 'man';
    }
    // With columns it does not matter what moved, and looking would allocate.
    const isMan = !variant.stacking && kernel.pieceAt(parent!.state, fromOf(code))!.kind === 'man';
    const manFrom = isMan ? squareOf[fromOf(code)] : undefined;
    return isIrreversible(variant, captures, manFrom, squareOf[toOf(code)]!);
  }
}
