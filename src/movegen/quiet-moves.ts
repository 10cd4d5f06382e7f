import { countBits, lowestBit, withoutLowest } from './bits.js';
import type { Gait, WordGait } from './gait.js';
import { isEmpty, type Ray } from './geometry.js';
import { restingKing } from './king-runs.js';
import { type MoveList, quietCode } from './move-list.js';
import { copyState, type State } from './state.js';
import type { Tables } from './tables.js';

// Steps are found a word at a time, by the shifts that `jumpers.ts` explains.

/** Counts the steps of the side to move's men, without listing them. */
export function countMenSteps(gait: Gait, state: State): number {
  let count = 0;
  let word = state.first;
  for (
    let plan: WordGait | undefined = gait.first;
    plan !== undefined;
    plan = plan.above, word = word.above
  ) {
    const { own, above, below } = word;
    const men = own & ~word.kings;
    if (men === 0) continue;
    const empty = ~(own | word.enemy);
    for (let axis = plan.steps; axis !== undefined; axis = axis.next) {
      const { distance, up, down } = axis;
      count += countBits(
        men & up & ((empty >>> distance) | (~(above.own | above.enemy) << -distance)),
        men & down & ((empty << distance) | (~(below.own | below.enemy) >>> -distance)),
      );
    }
  }
  return count;
}

export function addMenSteps(gait: Gait, state: State, list: MoveList): void {
  let word = state.first;
  for (
    let plan: WordGait | undefined = gait.first;
    plan !== undefined;
    plan = plan.above, word = word.above
  ) {
    const { own, above, below } = word;
    const men = own & ~word.kings;
    if (men === 0) continue;
    const empty = ~(own | word.enemy);
    for (let axis = plan.steps; axis !== undefined; axis = axis.next) {
      const { distance, up, down } = axis;
      if (up !== 0)
        addSteps(
          gait,
          men & up & ((empty >>> distance) | (~(above.own | above.enemy) << -distance)),
          plan.base,
          distance,
          list,
        );
      if (down !== 0)
        addSteps(
          gait,
          men & down & ((empty << distance) | (~(below.own | below.enemy) >>> -distance)),
          plan.base,
          -distance,
          list,
        );
    }
  }
}

function addSteps(
  { crowns }: Gait,
  movers: number,
  base: number,
  distance: number,
  list: MoveList,
): void {
  const { codes } = list;
  let { count } = list;
  for (let rest = movers; rest !== 0; rest = withoutLowest(rest)) {
    const from = base + lowestBit(rest);
    codes[count++] = quietCode(from, from + distance, crowns[from + distance]!);
  }
  list.count = count;
}

/** Kings are few, so each is walked along its rays.  */
export function addKingMoves(tables: Tables, state: State, list: MoveList): void {
  const gait = tables.kings[state.side]!;
  const resting = restingKing(state, state.side, tables.kingMoveLimit);
  copyState(state, tables.workspace);
  for (let index = 0; index < state.words.length; index++) {
    const { own, kings } = state.words[index]!;
    for (let rest = own & kings; rest !== 0; rest = withoutLowest(rest)) {
      const from = 32 * index + lowestBit(rest);
      if (from !== resting) addSlides(gait, from, list);
    }
  }
}

/** Adds the quiet moves of one piece in the workspace, but does not mark a crowning. */
export function addSlides(gait: Gait, from: number, list: MoveList): void {
  const rays = gait.stepRays[from]!;
  const { codes } = list;
  let { count } = list;
  for (let index = 0; index < rays.length; index++) {
    let to: Ray | undefined = rays[index];
    for (; to !== undefined && isEmpty(to); to = gait.flies ? to.next : undefined)
      codes[count++] = quietCode(from, to.bit, 0);
  }
  list.count = count;
}
