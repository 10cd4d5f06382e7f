import { countBits, lowestBit, withoutLowest } from './bits.js';
import type { Gait } from './gait.js';
import { type MoveList, quietCode } from './move-list.js';
import type { Word } from './state.js';

// The generator path for men. Shifting a set by a direction's distance tells each square at once
// what stands next to it. It takes two neighbouring words at a time, the lower at index `pair`, and
// goes on to the next pair. The bits shifted in come from the other word: `<< -n` is `<< (32 - n)`.

/** Sets the words' `takeOffs`. On a wide board, a landing two words away is taken to be empty. */
export function markByShifts(gait: Gait, pair: number, low: Word, high: Word): void {
  const enemyLow = low.enemy;
  const enemyHigh = high.enemy;
  const fullLow = low.own | enemyLow;
  const fullHigh = high.own | enemyHigh;
  let takeOffsLow = pair === 0 ? 0 : low.takeOffs;
  let takeOffsHigh = 0;
  for (let axis = gait.jumps.axes[pair]; axis !== undefined; axis = axis.rest) {
    const step = axis.distance;
    // The enemies with no piece seen behind them, and then the squares in front of those.
    const upLow = enemyLow & ~((fullLow >>> step) | (fullHigh << -step));
    const upHigh = enemyHigh & ~(fullHigh >>> step);
    const downLow = enemyLow & ~(fullLow << step);
    const downHigh = enemyHigh & ~((fullHigh << step) | (fullLow >>> -step));
    takeOffsLow |=
      (axis.upLow & ((upLow >>> step) | (upHigh << -step))) | (axis.downLow & (downLow << step));
    takeOffsHigh |=
      (axis.upHigh & (upHigh >>> step)) |
      (axis.downHigh & ((downHigh << step) | (downLow >>> -step)));
  }
  low.takeOffs = takeOffsLow;
  high.takeOffs = takeOffsHigh;
  if (high.above !== undefined) markByShifts(gait, pair + 1, high, high.above);
}

/** Adds the steps of the side to move's men to `list`. Returns the number left unlisted. */
export function shiftMen(
  gait: Gait,
  pair: number,
  low: Word,
  high: Word,
  list: MoveList | undefined,
): number {
  const menLow = low.own & ~low.kings;
  const menHigh = high.own & ~high.kings;
  const fullLow = low.own | low.enemy;
  const fullHigh = high.own | high.enemy;
  let count = 0;
  for (let axis = gait.steps.axes[pair]; axis !== undefined; axis = axis.rest) {
    const step = axis.distance;
    if ((axis.upLow | axis.upHigh) !== 0) {
      const upLow = menLow & axis.upLow & ~((fullLow >>> step) | (fullHigh << -step));
      const upHigh = menHigh & axis.upHigh & ~(fullHigh >>> step);
      if (list === undefined) count += countBits(upLow, upHigh);
      else addSteps(gait, pair, upLow, upHigh, step, list);
    }
    if ((axis.downLow | axis.downHigh) !== 0) {
      const downLow = menLow & axis.downLow & ~(fullLow << step);
      const downHigh = menHigh & axis.downHigh & ~((fullHigh << step) | (fullLow >>> -step));
      if (list === undefined) count += countBits(downLow, downHigh);
      else addSteps(gait, pair, downLow, downHigh, -step, list);
    }
  }
  return high.above === undefined
    ? count
    : count + shiftMen(gait, pair + 1, high, high.above, list);
}

function addSteps(
  { crowns }: Gait,
  pair: number,
  low: number,
  high: number,
  distance: number,
  list: MoveList,
): void {
  const { codes } = list;
  let { count } = list;
  for (let word = pair, rest = low; word <= pair + 1; word++, rest = high) {
    for (; rest !== 0; rest = withoutLowest(rest)) {
      const from = 32 * word + lowestBit(rest);
      codes[count++] = quietCode(from, from + distance, crowns[from + distance]!);
    }
  }
  list.count = count;
}
