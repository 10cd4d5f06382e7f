import { lowestBit, withoutLowest } from './bits.js';
import type { Gait } from './gait.js';
import type { Ray } from './geometry.js';
import { captureCode, type MoveList } from './move-list.js';
import type { State } from './state.js';
import type { Tables } from './tables.js';

/**
 * A shortcut past the route walker for most captures, in which a man takes one man. The side
 * must have no king. Fills an empty list, or returns `false` on meeting any other capture.
 */
export function addSingleJumps(
  tables: Tables,
  gait: Gait,
  { low, high }: State,
  list: MoveList,
  onlyCounts: boolean,
): boolean {
  const enemyLow = low.enemy;
  const enemyHigh = high.enemy;
  let jumpersLow = low.own & low.takeOffs;
  let jumpersHigh = high.own & high.takeOffs;
  while ((jumpersLow | jumpersHigh) !== 0) {
    const from = jumpersLow !== 0 ? lowestBit(jumpersLow) : 32 + lowestBit(jumpersHigh);
    if (jumpersLow !== 0) jumpersLow = withoutLowest(jumpersLow);
    else jumpersHigh = withoutLowest(jumpersHigh);

    for (let fan = gait.jumps.fans[from]; fan !== undefined; fan = fan.rest) {
      const victim = fan.ray;
      if (!holds(victim, enemyLow, enemyHigh)) continue;
      const landing = victim.beyond!;
      if (holds(landing, low.own | enemyLow, high.own | enemyHigh)) continue;
      // One jump changes nothing that a second could use, so the marks still hold.
      if (holds(landing, low.takeOffs, high.takeOffs) || holds(victim, low.kings, high.kings)) {
        return false;
      }
      const promotes = gait.crowns[landing.bit]!;
      if (promotes === 1 && tables.crownsAtOnce) return false;
      if (onlyCounts) {
        list.count++;
      } else {
        list.addCapture(captureCode(from, landing.bit, promotes, 1));
        list.addHop(from);
        list.addHop(victim.bit);
        list.addHop(landing.bit);
      }
    }
  }
  return list.count < 2 || !tables.squaresMatter;
}

/** Whether a two-word set holds a ray's first square. */
function holds(ray: Ray, low: number, high: number): boolean {
  return ((ray.low & low) | (ray.high & high)) !== 0;
}
