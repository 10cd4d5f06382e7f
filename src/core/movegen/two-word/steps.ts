import { countBits } from '../bits.js';
import { addSteps, type MoveList, stepCode } from '../move-list.js';
import { type Cross, type Line, startsIn } from './diagonals.js';
import {
  aboveEven,
  belowOdd,
  EVEN_TO_ABOVE,
  evenBit,
  firstCell,
  ODD_TO_ABOVE,
  oddBit,
  RANK_PAIR,
} from './layout.js';

// Quiet moves. Pieces that step all move at once: up the board or, if `isDown` is 1, down it.

export function countSteps(
  even: number,
  odd: number,
  isDown: number,
  emptyEven: number,
  emptyOdd: number,
): number {
  const back = RANK_PAIR * isDown;
  const aheadEven = aboveEven(emptyOdd) << back;
  const aheadOdd = belowOdd(emptyEven) >> (RANK_PAIR - back);
  return (
    countBits(even & aheadEven, even & (aheadEven >> 1)) +
    countBits(odd & aheadOdd, odd & (aheadOdd >> 1))
  );
}

export function listSteps(
  even: number,
  odd: number,
  isDown: number,
  emptyEven: number,
  emptyOdd: number,
  crowns: Uint8Array,
  list: MoveList,
): void {
  const back = RANK_PAIR * isDown;
  const aheadEven = aboveEven(emptyOdd) << back;
  const aheadOdd = belowOdd(emptyEven) >> (RANK_PAIR - back);
  addSteps(0, even & aheadEven, EVEN_TO_ABOVE - back, crowns, list);
  addSteps(0, even & (aheadEven >> 1), EVEN_TO_ABOVE - back + 1, crowns, list);
  addSteps(32, odd & aheadOdd, ODD_TO_ABOVE - back, crowns, list);
  addSteps(32, odd & (aheadOdd >> 1), ODD_TO_ABOVE - back + 1, crowns, list);
}

/** Adds the slides of flying kings to the list or, without one, returns their number. */
export function findSlides(
  crosses: readonly Cross[],
  even: number,
  odd: number,
  emptyEven: number,
  emptyOdd: number,
  list: MoveList | undefined,
): number {
  let count = 0;
  while ((even | odd) !== 0) {
    const from = firstCell(even, odd);
    even ^= evenBit(from);
    odd ^= oddBit(from);
    const { rising, falling } = crosses[from]!;
    if (list === undefined) {
      count += countBits(rising.slides(emptyEven, emptyOdd), falling.slides(emptyEven, emptyOdd));
    } else {
      addSlides(from, rising.up, emptyEven, emptyOdd, list);
      addSlides(from, rising.down, emptyEven, emptyOdd, list);
      addSlides(from, falling.up, emptyEven, emptyOdd, list);
      addSlides(from, falling.down, emptyEven, emptyOdd, list);
    }
  }
  return count;
}

function addSlides(
  from: number,
  line: Line | undefined,
  emptyEven: number,
  emptyOdd: number,
  list: MoveList,
): void {
  for (let to = line; to !== undefined && startsIn(to, emptyEven, emptyOdd); to = to.beyond) {
    list.addStep(stepCode(from, to.cell, 0));
  }
}
