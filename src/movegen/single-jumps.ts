import { lowestBit, withoutLowest } from './bits.js';
import type { Gait } from './gait.js';
import type { MoveList } from './move-list.js';
import type { State } from './state.js';
import type { Tables } from './tables.js';

/**
 * A shortcut past the route walker for most captures, in which a man takes one man. The side
 * must have no king. Fills an empty list, or returns `false` on meeting any other capture.
 */
export function addSingleJumps(tables: Tables, gait: Gait, state: State, list: MoveList): boolean {
  const { words } = state;
  for (let index = 0; index < words.length; index++) {
    const { own, takeOffs } = words[index]!;
    for (let rest = own & takeOffs; rest !== 0; rest = withoutLowest(rest)) {
      const from = 32 * index + lowestBit(rest);
      const rays = gait.jumpRays[from]!;
      for (let ray = 0; ray < rays.length; ray++) {
        const victim = rays[ray]!;
        const over = words[victim.bit >> 5]!;
        if ((over.enemy & victim.mask) === 0) continue;
        const { bit, mask } = victim.next!;
        const landing = words[bit >> 5]!;
        if (((landing.own | landing.enemy) & mask) !== 0) continue;
        // One jump changes nothing that a second could use, so the marks still hold.
        if ((landing.takeOffs & mask) !== 0 || (over.kings & victim.mask) !== 0) return false;
        if (gait.crowns[bit] === 1 && tables.crownsAtOnce) return false;
        list.addSingleJump(from, victim.bit, bit, gait.crowns[bit]!);
      }
    }
  }
  return list.count < 2 || !tables.squaresMatter;
}
