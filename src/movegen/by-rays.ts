import { lowestBit, withoutLowest } from './bits.js';
import type { Gait } from './gait.js';
import { isEmpty, type Ray } from './geometry.js';
import { restingKing } from './king-runs.js';
import { type MoveList, quietCode } from './move-list.js';
import type { State } from './state.js';
import type { Tables } from './tables.js';

// The generator path for kings, and for men on larger boards: piece by piece, in the workspace.

/** Sets each word's `takeOffs` to the side to move's pieces that have an enemy next to them. */
export function markByRays({ jumpRays }: Gait, { words }: State): void {
  for (let index = 0; index < words.length; index++) {
    let takeOffs = 0;
    for (let rest = words[index]!.own; rest !== 0; rest = withoutLowest(rest)) {
      const rays = jumpRays[32 * index + lowestBit(rest)]!;
      for (let ray = 0; ray < rays.length; ray++) {
        if ((rays[ray]!.word.enemy & rays[ray]!.mask) !== 0) takeOffs |= rest & -rest;
      }
    }
    words[index]!.takeOffs = takeOffs;
  }
}

/** Adds the quiet moves of the side to move's kings or men. */
export function addSlides(tables: Tables, areKings: boolean, list: MoveList): void {
  const { workspace } = tables;
  const gait = (areKings ? tables.kings : tables.men)[workspace.side]!;
  const resting = restingKing(workspace, workspace.side, tables.kingMoveLimit);
  for (let index = 0; index < workspace.words.length; index++) {
    const { own, kings } = workspace.words[index]!;
    for (let rest = own & (areKings ? kings : ~kings); rest !== 0; rest = withoutLowest(rest)) {
      const from = 32 * index + lowestBit(rest);
      if (from !== resting) addSlidesFrom(gait, from, list);
    }
  }
}

export function addSlidesFrom(
  { stepRays, flies, crowns }: Gait,
  from: number,
  list: MoveList,
): void {
  const rays = stepRays[from]!;
  const { codes } = list;
  let { count } = list;
  for (let index = 0; index < rays.length; index++) {
    let to: Ray | undefined = rays[index];
    for (; to !== undefined && isEmpty(to); to = flies ? to.next : undefined) {
      codes[count++] = quietCode(from, to.bit, crowns[to.bit]!);
    }
  }
  list.count = count;
}
