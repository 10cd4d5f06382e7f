import { countBits, lowestBit, rotateRight, withoutLowest } from '../bits.js';
import { LegalCaptures } from '../captures/legal-captures.js';
import type { State } from '../kernel.js';
import { restingKing } from '../king-runs.js';
import { addSteps, type MoveList, stepCode } from '../move-list.js';
import type { Tables } from '../tables.js';
import { isEmpty, type Ray, Workspace } from '../workspace.js';
import { Lines } from './lines.js';
import { type Shift, shiftsOf } from './shifts.js';

/** Finds the moves of the state that has been unpacked into its workspace. */
export class ManyWordGenerator {
  readonly workspace: Workspace;
  private readonly captures: LegalCaptures;
  /** For men, by side. */
  private readonly steps: readonly (Shift | undefined)[];
  private readonly jumps: readonly (Shift | undefined)[];
  private readonly lines: readonly Lines[] | undefined;

  constructor(private readonly tables: Tables) {
    this.workspace = new Workspace(tables);
    this.captures = new LegalCaptures(tables, this.workspace);
    const { words, men } = this.workspace;
    this.steps = men.map(({ steps }) => shiftsOf(words, steps));
    this.jumps = men.map(({ jumps }) => shiftsOf(words, jumps));
    this.lines = tables.menMoveInLines
      ? men.map(({ crowns }, side) => new Lines(this.steps[side], crowns))
      : undefined;
  }

  /** Returns the number of moves. Without a list to fill, it only counts them. */
  findMoves(state: State, hasKings: boolean, list: MoveList | undefined): number {
    list?.clear();
    let count = 0;
    if (this.markTakeOffs() || hasKings) {
      count = hasKings || list !== undefined ? -1 : this.countSingleJumps();
      if (count < 0) count = list?.stepsOnly ? 0 : this.captures.find(list);
      if (count > 0 && this.tables.mustCapture) return count;
      if (hasKings) count += this.findKingSteps(state, list);
    }
    if (this.lines !== undefined) count += this.lines[state.side]!.find(list);
    if (list === undefined) return count + this.countMenSteps();
    this.listMenSteps(list);
    return list.count;
  }

  hasCapture(hasKings: boolean): boolean {
    // A king may be a victim that the men cannot take.
    const menMayJump = this.markTakeOffs();
    return hasKings ? this.captures.exists() : menMayJump;
  }

  /** Sets the words' `takeOffs`, and returns whether a man stands on any. */
  private markTakeOffs(): boolean {
    let anyMen = 0;
    for (let shift = this.jumps[this.workspace.side]; shift !== undefined; shift = shift.next) {
      const { word } = shift;
      const takeOffs = shift.takeOffs();
      word.takeOffs |= takeOffs;
      anyMen |= word.men & takeOffs;
    }
    return anyMen !== 0;
  }

  /** The number of captures if each is one jump, and otherwise -1. The board must have no king. */
  private countSingleJumps(): number {
    if (this.tables.continuesAsKing || !this.tables.ranksByLengthAlone(false)) return -1;
    let count = 0;
    for (let shift = this.jumps[this.workspace.side]; shift !== undefined; shift = shift.next) {
      const men = shift.word.men & shift.takeOffs();
      if (men === 0) continue;
      if ((men & rotateRight(shift.farWord.takeOffs, shift.far)) !== 0) return -1;
      count += countBits(men, 0);
    }
    return count;
  }

  private findKingSteps(state: State, list: MoveList | undefined): number {
    const { side, words, kings } = this.workspace;
    const { steps, flies } = kings[side]!;
    const resting = restingKing(state, this.tables.kingMoveLimit);
    let count = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index]!;
      for (let rest = word.ownKings; rest !== 0; rest = withoutLowest(rest)) {
        const from = 32 * index + lowestBit(rest);
        if (from === resting) continue;
        for (let ray = steps[from]; ray !== undefined; ray = ray.sibling) {
          let to: Ray | undefined = ray;
          for (; to !== undefined && isEmpty(to); to = flies ? to.beyond : undefined) {
            list?.addStep(stepCode(from, to.cell, 0));
            count++;
          }
        }
      }
    }
    return count;
  }

  private countMenSteps(): number {
    let count = 0;
    for (let shift = this.steps[this.workspace.side]; shift !== undefined; shift = shift.next) {
      count += countBits(shift.steppers(), 0);
    }
    return count;
  }

  private listMenSteps(list: MoveList): void {
    const { side, men } = this.workspace;
    for (let shift = this.steps[side]; shift !== undefined; shift = shift.next) {
      addSteps(shift.base, shift.steppers(), shift.near, men[side]!.crowns, list);
    }
  }
}
