import { countBits, lowestBit, withoutLowest } from './bits.js';
import { addSteps } from './by-squares.js';
import { NO_KING, restingKing } from './king-runs.js';
import { type MoveList, quietCode } from './move-list.js';
import { FIRST_WORD, KINGS, sideToMove, type State, STRIDE } from './state.js';
import type { Gait, Tables } from './tables.js';

// The generator path for boards of up to 64 bits. Shifting a set by a direction's distance tells
// every square at once what stands next to it. A lane's mask drops the answers from off the edge.

const LOW = FIRST_WORD;
const HIGH = FIRST_WORD + STRIDE;

/** The low word of the squares that have a member of the set `distance` bits further on. */
function aheadLow(low: number, high: number, distance: number): number {
  return distance > 0 ? (low >>> distance) | (high << -distance) : low << -distance;
}

function aheadHigh(low: number, high: number, distance: number): number {
  return distance > 0 ? (high >>> distance) | 0 : (high << -distance) | (low >>> distance);
}

/** Sets `out` to the pieces that may be able to capture, and returns whether there are any. */
export function findJumpersByShifts(tables: Tables, state: State, out: Int32Array): boolean {
  const side = sideToMove(state);
  const ownLow = state[LOW + side]!;
  const ownHigh = state[HIGH + side]!;
  const kingsLow = ownLow & state[LOW + KINGS]!;
  const kingsHigh = ownHigh & state[HIGH + KINGS]!;
  const enemyLow = state[LOW + (side ^ 1)]!;
  const enemyHigh = state[HIGH + (side ^ 1)]!;
  const emptyLow = ~(ownLow | enemyLow);
  const emptyHigh = ~(ownHigh | enemyHigh);

  let low = 0;
  let high = 0;
  let gait = tables.men[side]!;
  let piecesLow = ownLow ^ kingsLow;
  let piecesHigh = ownHigh ^ kingsHigh;
  for (let kindsLeft = (kingsLow | kingsHigh) === 0 ? 1 : 2; kindsLeft > 0; kindsLeft--) {
    // A flying king's victim may be anywhere, so the walker looks for itself.
    let jumpersLow = gait.flies ? -1 : 0;
    let jumpersHigh = jumpersLow;
    const lanes = gait.jumpLanes;
    for (let index = gait.flies ? lanes.length : 0; index < lanes.length; index++) {
      const lane = lanes[index]!;
      const { distance } = lane;
      jumpersLow |=
        lane.low &
        aheadLow(enemyLow, enemyHigh, distance) &
        aheadLow(emptyLow, emptyHigh, 2 * distance);
      jumpersHigh |=
        lane.high &
        aheadHigh(enemyLow, enemyHigh, distance) &
        aheadHigh(emptyLow, emptyHigh, 2 * distance);
    }
    low |= piecesLow & jumpersLow;
    high |= piecesHigh & jumpersHigh;
    gait = tables.kings[side]!;
    piecesLow = kingsLow;
    piecesHigh = kingsHigh;
  }
  out[0] = low;
  out[1] = high;
  return (low | high) !== 0;
}

/** Adds the quiet moves to the list. With `countOnly`, it may raise the count and write nothing. */
export function addQuietMovesByShifts(
  tables: Tables,
  state: State,
  list: MoveList,
  countOnly: boolean,
): void {
  const side = sideToMove(state);
  let kingsLow = state[LOW + side]! & state[LOW + KINGS]!;
  let kingsHigh = state[HIGH + side]! & state[HIGH + KINGS]!;
  addShortSteps(
    tables.men[side]!,
    state[LOW + side]! ^ kingsLow,
    state[HIGH + side]! ^ kingsHigh,
    state,
    list,
    countOnly,
  );
  if ((kingsLow | kingsHigh) === 0) return;

  const resting = restingKing(state, side, tables.kingMoveLimit);
  if (resting >= 32) kingsHigh ^= 1 << resting;
  else if (resting !== NO_KING) kingsLow ^= 1 << resting;
  const gait = tables.kings[side]!;
  if (!gait.flies) {
    addShortSteps(gait, kingsLow, kingsHigh, state, list, countOnly);
    return;
  }
  for (; kingsLow !== 0; kingsLow = withoutLowest(kingsLow))
    addSteps(tables, state, lowestBit(kingsLow), gait, list);
  for (; kingsHigh !== 0; kingsHigh = withoutLowest(kingsHigh))
    addSteps(tables, state, 32 + lowestBit(kingsHigh), gait, list);
}

function addShortSteps(
  gait: Gait,
  piecesLow: number,
  piecesHigh: number,
  state: State,
  list: MoveList,
  countOnly: boolean,
): void {
  const emptyLow = ~(state[LOW]! | state[LOW + 1]!);
  const emptyHigh = ~(state[HIGH]! | state[HIGH + 1]!);
  const { stepLanes, crowns } = gait;
  const { codes } = list;
  let { count } = list;
  for (let index = 0; index < stepLanes.length; index++) {
    const lane = stepLanes[index]!;
    const { distance } = lane;
    let low = piecesLow & lane.low & aheadLow(emptyLow, emptyHigh, distance);
    let high = piecesHigh & lane.high & aheadHigh(emptyLow, emptyHigh, distance);
    if (countOnly) {
      count += countBits(low) + countBits(high);
      continue;
    }
    for (; low !== 0; low = withoutLowest(low)) {
      const from = lowestBit(low);
      codes[count++] = quietCode(from, from + distance, crowns[from + distance]!);
    }
    for (; high !== 0; high = withoutLowest(high)) {
      const from = 32 + lowestBit(high);
      codes[count++] = quietCode(from, from + distance, crowns[from + distance]!);
    }
  }
  list.count = count;
}
