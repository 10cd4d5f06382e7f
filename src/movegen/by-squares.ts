import { lowestBit, withoutLowest } from './bits.js';
import { restingKing } from './king-runs.js';
import { type MoveList, quietCode } from './move-list.js';
import { FIRST_WORD, isKing, isOccupied, sideToMove, type State, STRIDE } from './state.js';
import { type Gait, OFF_BOARD, type Tables } from './tables.js';

// The generator path for boards of any size: piece by piece, through the table of neighbours.

/** Sets `out` to every piece of the side to move, and leaves the looking to the walker. */
export function findJumpersBySquares(state: State, out: Int32Array): boolean {
  const side = sideToMove(state);
  for (let word = 0; word < out.length; word++)
    out[word] = state[FIRST_WORD + STRIDE * word + side]!;
  return true;
}

export function addQuietMovesBySquares(tables: Tables, state: State, list: MoveList): void {
  const side = sideToMove(state);
  const resting = restingKing(state, side, tables.kingMoveLimit);
  for (let word = 0; word < tables.wordCount; word++) {
    for (
      let rest = state[FIRST_WORD + STRIDE * word + side]!;
      rest !== 0;
      rest = withoutLowest(rest)
    ) {
      const from = 32 * word + lowestBit(rest);
      const gait = (isKing(state, from) ? tables.kings : tables.men)[side]!;
      if (from !== resting) addSteps(tables, state, from, gait, list);
    }
  }
}

/** Adds the quiet moves of one piece. */
export function addSteps(
  { neighbors }: Tables,
  state: State,
  from: number,
  gait: Gait,
  list: MoveList,
): void {
  const { codes } = list;
  let { count } = list;
  for (let rest = gait.steps; rest !== 0; rest = withoutLowest(rest)) {
    const direction = lowestBit(rest);
    let to = neighbors[8 * from + direction]!;
    while (to !== OFF_BOARD && !isOccupied(state, to)) {
      codes[count++] = quietCode(from, to, gait.crowns[to]!);
      to = gait.flies ? neighbors[8 * to + direction]! : OFF_BOARD;
    }
  }
  list.count = count;
}
