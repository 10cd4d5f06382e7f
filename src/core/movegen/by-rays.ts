import { lowestBit, withoutLowest } from './bits.js';
import type { Gait } from './gait.js';
import { isEmpty, type Ray } from './geometry.js';
import { restingKing } from './king-runs.js';
import { type MoveList, quietCode } from './move-list.js';
import { gaitOf, type Tables } from './tables.js';

// The generator path for kings: piece by piece, in the workspace.

/** Adds the quiet moves of the side to move's kings. */
export function addKingMoves(tables: Tables, list: MoveList): void {
  const { workspace } = tables;
  const gait = gaitOf(tables, true);
  const resting = restingKing(workspace, tables.longestRun);
  for (let index = 0; index < workspace.words.length; index++) {
    const { own, kings } = workspace.words[index]!;
    for (let rest = own & kings; rest !== 0; rest = withoutLowest(rest)) {
      const from = 32 * index + lowestBit(rest);
      if (from !== resting) addSlidesFrom(gait, from, list);
    }
  }
}

export function addSlidesFrom({ steps, flies, crowns }: Gait, from: number, list: MoveList): void {
  const { codes } = list;
  let { count } = list;
  for (let fan = steps.fans[from]; fan !== undefined; fan = fan.rest) {
    let to: Ray | undefined = fan.ray;
    for (; to !== undefined && isEmpty(to); to = flies ? to.beyond : undefined) {
      codes[count++] = quietCode(from, to.bit, crowns[to.bit]!);
    }
  }
  list.count = count;
}
