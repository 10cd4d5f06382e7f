import { countBits, lowestBit, withoutLowest } from './bits.js';
import type { Gait } from './gait.js';
import { type MoveList, quietCode } from './move-list.js';
import type { Word } from './state.js';

// The generator path for men. Shifting a set by a direction's distance tells each square at once
// what stands next to it. It takes two neighbouring words at a time, the lower at index `pair`.
// Shift counts are modulo 32, so `(low >>> step) | (high << -step)` is the 32 bits that straddle
// the two: the low word's neighbours for a step up, and the high word's for a step down.

/** Adds to the low word's `takeOffs`, and sets the high word's. */
export function markByShifts(gait: Gait, pair: number, low: Word, high: Word): void {
  const enemyLow = low.enemy;
  const enemyHigh = high.enemy;
  const fullLow = low.own | enemyLow;
  const fullHigh = high.own | enemyHigh;
  let takeOffsLow = pair === 0 ? 0 : low.takeOffs;
  let takeOffsHigh = 0;
  for (let shift = gait.jumps.shifts[pair]; shift !== undefined; shift = shift.next) {
    const step = shift.distance;
    // The enemies with no piece seen behind them, and then the squares in front of those.
    if (step > 0) {
      const preyLow = enemyLow & ~((fullLow >>> step) | (fullHigh << -step));
      const preyHigh = enemyHigh & ~(fullHigh >>> step);
      takeOffsLow |= shift.low & ((preyLow >>> step) | (preyHigh << -step));
      takeOffsHigh |= shift.high & (preyHigh >>> step);
    } else {
      const preyLow = enemyLow & ~(fullLow << -step);
      const preyHigh = enemyHigh & ~((fullLow >>> step) | (fullHigh << -step));
      takeOffsLow |= shift.low & (preyLow << -step);
      takeOffsHigh |= shift.high & ((preyLow >>> step) | (preyHigh << -step));
    }
  }
  low.takeOffs = takeOffsLow;
  high.takeOffs = takeOffsHigh;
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
  for (let shift = gait.steps.shifts[pair]; shift !== undefined; shift = shift.next) {
    const step = shift.distance;
    const straddling = (fullLow >>> step) | (fullHigh << -step);
    const freeLow = menLow & shift.low & ~(step > 0 ? straddling : fullLow << -step);
    const freeHigh = menHigh & shift.high & ~(step > 0 ? fullHigh >>> step : straddling);
    if (list === undefined) count += countBits(freeLow, freeHigh);
    else addSteps(gait, pair, freeLow, freeHigh, step, list);
  }
  return count;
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
