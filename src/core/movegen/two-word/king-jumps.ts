import type { PieceTables } from '../tables.js';
import { aboveEven, LEFT_JUMP, RANK_PAIR, RIGHT_JUMP, type TwoWordState } from './layout.js';

// The helpers here take all the parallel lines of the board at once, as two words. Along a line,
// a bit of the even word is followed by the same bit of the odd one, and then by the even bit that
// is `jump` higher. `range` is all ones for flying kings, and 0 for short ones.

/** Whether a king of the side to move can jump. It takes shifts alone, however many there are. */
export function canKingJump(
  state: TwoWordState,
  emptyEven: number,
  emptyOdd: number,
  { flies, jumps }: PieceTables,
): boolean {
  const { enemyEven, enemyOdd } = state;
  const even = state.ownEven & state.kingsEven;
  const odd = state.ownOdd & state.kingsOdd;
  const range = flies ? -1 : 0;
  let found =
    jumpsOnLines(even, odd, enemyEven, enemyOdd, emptyEven, emptyOdd, RIGHT_JUMP, range) |
    jumpsOnLines(
      even,
      aboveEven(odd),
      enemyEven,
      aboveEven(enemyOdd),
      emptyEven,
      aboveEven(emptyOdd),
      LEFT_JUMP,
      range,
    );
  if (jumps.length > 4) {
    found ||=
      straightJumps(even, enemyEven, emptyEven, range) |
      straightJumps(odd, enemyOdd, emptyOdd, range);
  }
  return found !== 0;
}

/** A rank or a file lies in one word, so a shifted copy serves as the other. */
function straightJumps(kings: number, enemy: number, empty: number, range: number): number {
  if (kings === 0) return 0;
  return (
    jumpsOnLines(kings, kings >> 1, enemy, enemy >> 1, empty, empty >> 1, 2, range) |
    jumpsOnLines(
      kings,
      kings >> RANK_PAIR,
      enemy,
      enemy >> RANK_PAIR,
      empty,
      empty >> RANK_PAIR,
      2 * RANK_PAIR,
      range,
    )
  );
}

/** Not 0 if a king sees an enemy with room above it, or an enemy with room below it sees a king. */
function jumpsOnLines(
  kingsEven: number,
  kingsOdd: number,
  enemyEven: number,
  enemyOdd: number,
  emptyEven: number,
  emptyOdd: number,
  jump: number,
  range: number,
): number {
  const clearEven = emptyEven & range;
  const clearOdd = emptyOdd & range;
  return (
    seenAbove(
      kingsEven,
      kingsOdd,
      enemyEven & emptyOdd,
      enemyOdd & (emptyEven >> jump),
      clearEven,
      clearOdd,
      jump,
    ) |
    seenAbove(
      enemyEven & (emptyOdd << jump),
      enemyOdd & emptyEven,
      kingsEven,
      kingsOdd,
      clearEven,
      clearOdd,
      jump,
    )
  );
}

/** Not 0 if a high piece is up the line from a low one, with only clear cells between them. */
function seenAbove(
  lowEven: number,
  lowOdd: number,
  highEven: number,
  highOdd: number,
  clearEven: number,
  clearOdd: number,
  jump: number,
): number {
  const open = clearEven & (clearOdd << jump);
  let reached = lowEven | (clearEven & (lowOdd << jump));
  // With the two cells that are tested next, this spans a line of ten, less the landing square.
  reached |= open & (reached << jump);
  reached |= open & (reached << jump);
  reached |= open & (reached << jump);
  return (reached & highOdd) | (((lowOdd | (reached & clearOdd)) << jump) & highEven);
}
