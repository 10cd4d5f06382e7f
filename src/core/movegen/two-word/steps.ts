import { countBits, lowestBit, withoutLowest } from '../bits.js';
import { addSteps, type MoveList, stepCode } from '../move-list.js';
import { type Cross, FALLING_FOLD, type Line, reach, RISING_FOLD, startsIn } from './diagonals.js';
import { aboveEven, belowOdd, EVEN_TO_ABOVE, ODD_TO_ABOVE, RANK_PAIR } from './layout.js';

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

// Flying kings move one by one. These take the kings of one word, whose first cell is `base`.

export function countSlides(
  crosses: readonly Cross[],
  base: number,
  kings: number,
  emptyEven: number,
  emptyOdd: number,
): number {
  let count = 0;
  for (let rest = kings; rest !== 0; rest = withoutLowest(rest)) {
    const { rising, falling } = crosses[base + lowestBit(rest)]!;
    count += countBits(
      reach(rising, RISING_FOLD, emptyEven, emptyOdd),
      reach(falling, FALLING_FOLD, emptyEven, emptyOdd),
    );
  }
  return count;
}

export function listSlides(
  crosses: readonly Cross[],
  base: number,
  kings: number,
  emptyEven: number,
  emptyOdd: number,
  list: MoveList,
): void {
  for (let rest = kings; rest !== 0; rest = withoutLowest(rest)) {
    const from = base + lowestBit(rest);
    const { rising, falling } = crosses[from]!;
    addSlides(from, rising.up, emptyEven, emptyOdd, list);
    addSlides(from, rising.down, emptyEven, emptyOdd, list);
    addSlides(from, falling.up, emptyEven, emptyOdd, list);
    addSlides(from, falling.down, emptyEven, emptyOdd, list);
  }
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
