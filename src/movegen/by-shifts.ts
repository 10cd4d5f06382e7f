import { countBits, lowestBit, withoutLowest } from './bits.js';
import type { Gait } from './gait.js';
import { type MoveList, quietCode } from './move-list.js';
import type { State } from './state.js';

// The generator path for boards of two words, which is every built-in one but the Canadian.
// Shifting a set by a direction's distance tells each square at once what stands next to it.
// The bits shifted in come from the other word: `<< -n` is `<< (32 - n)`.

/** Sets each word's `takeOffs` to the squares from which a man could jump. */
export function markByShifts(gait: Gait, { low, high }: State): void {
  const enemyLow = low.enemy;
  const enemyHigh = high.enemy;
  const emptyLow = ~(low.own | enemyLow);
  const emptyHigh = ~(high.own | enemyHigh);
  let takeOffsLow = 0;
  let takeOffsHigh = 0;
  for (let axis = gait.jumpAxes; axis !== undefined; axis = axis.next) {
    const step = axis.distance;
    // The enemies with an empty square behind them, and then the squares in front of those.
    const upLow = enemyLow & ((emptyLow >>> step) | (emptyHigh << -step));
    const upHigh = enemyHigh & (emptyHigh >>> step);
    const downLow = enemyLow & (emptyLow << step);
    const downHigh = enemyHigh & ((emptyHigh << step) | (emptyLow >>> -step));
    takeOffsLow |=
      (axis.upLow & ((upLow >>> step) | (upHigh << -step))) | (axis.downLow & (downLow << step));
    takeOffsHigh |=
      (axis.upHigh & (upHigh >>> step)) |
      (axis.downHigh & ((downHigh << step) | (downLow >>> -step)));
  }
  low.takeOffs = takeOffsLow;
  high.takeOffs = takeOffsHigh;
}

/** Adds the steps of the side to move's men to `list`. Returns the number left unlisted. */
export function shiftMen(gait: Gait, { low, high }: State, list: MoveList | undefined): number {
  const menLow = low.own & ~low.kings;
  const menHigh = high.own & ~high.kings;
  const emptyLow = ~(low.own | low.enemy);
  const emptyHigh = ~(high.own | high.enemy);
  let count = 0;
  for (let axis = gait.stepAxes; axis !== undefined; axis = axis.next) {
    const step = axis.distance;
    if ((axis.upLow | axis.upHigh) !== 0) {
      const upLow = menLow & axis.upLow & ((emptyLow >>> step) | (emptyHigh << -step));
      const upHigh = menHigh & axis.upHigh & (emptyHigh >>> step);
      if (list === undefined) count += countBits(upLow, upHigh);
      else addSteps(gait, upLow, upHigh, step, list);
    }
    if ((axis.downLow | axis.downHigh) !== 0) {
      const downLow = menLow & axis.downLow & (emptyLow << step);
      const downHigh = menHigh & axis.downHigh & ((emptyHigh << step) | (emptyLow >>> -step));
      if (list === undefined) count += countBits(downLow, downHigh);
      else addSteps(gait, downLow, downHigh, -step, list);
    }
  }
  return count;
}

function addSteps(
  { crowns }: Gait,
  low: number,
  high: number,
  distance: number,
  list: MoveList,
): void {
  const { codes } = list;
  let { count } = list;
  for (let base = 0, rest = low; base <= 32; base += 32, rest = high) {
    for (; rest !== 0; rest = withoutLowest(rest)) {
      const from = base + lowestBit(rest);
      codes[count++] = quietCode(from, from + distance, crowns[from + distance]!);
    }
  }
  list.count = count;
}
