import { countBits } from './bits.js';
import type { TwoWordAxis } from './gait.js';
import type { State } from './state.js';

// The second generator path: the two hottest loops, for men on a board of two words, with both
// words in registers. It serves every built-in variant but Canadian.

/** As `markJumpers`. */
export function markJumpersInTwoWords(
  axes: TwoWordAxis,
  { first: low, last: high }: State,
): boolean {
  const enemyLow = low.enemy;
  const enemyHigh = high.enemy;
  const emptyLow = ~(low.own | enemyLow);
  const emptyHigh = ~(high.own | enemyHigh);
  let takeOffsLow = 0;
  let takeOffsHigh = 0;
  for (let axis: TwoWordAxis | undefined = axes; axis !== undefined; axis = axis.next) {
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
  low.jumpers = takeOffsLow & low.own & ~low.kings;
  high.jumpers = takeOffsHigh & high.own & ~high.kings;
  return (low.jumpers | high.jumpers) !== 0;
}

/** As `countMenSteps`. */
export function countStepsInTwoWords(axes: TwoWordAxis, { first: low, last: high }: State): number {
  const menLow = low.own & ~low.kings;
  const menHigh = high.own & ~high.kings;
  const emptyLow = ~(low.own | low.enemy);
  const emptyHigh = ~(high.own | high.enemy);
  let count = 0;
  for (let axis: TwoWordAxis | undefined = axes; axis !== undefined; axis = axis.next) {
    const step = axis.distance;
    if ((axis.upLow | axis.upHigh) !== 0) {
      count += countBits(
        menLow & axis.upLow & ((emptyLow >>> step) | (emptyHigh << -step)),
        menHigh & axis.upHigh & (emptyHigh >>> step),
      );
    }
    if ((axis.downLow | axis.downHigh) !== 0) {
      count += countBits(
        menLow & axis.downLow & (emptyLow << step),
        menHigh & axis.downHigh & ((emptyHigh << step) | (emptyLow >>> -step)),
      );
    }
  }
  return count;
}
