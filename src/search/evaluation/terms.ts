import type { Cursor } from '../../core/index.js';
import { isTooComplex } from '../../plumbing/too-complex.js';
import {
  BLACK_KING,
  BLACK_MAN,
  EMPTY,
  type Geometry,
  SIGNS,
  WHITE_KING,
  WHITE_MAN,
} from './geometry.js';
import { TERMS } from './shape.js';
import type { Tally } from './tally.js';

const FEW_MOVES = 4;
/** With more pieces, nobody is being chased. */
const CHASED_PIECES = 12;

/** Writes how much of each term a position has, for White less for Black. */
export function countTerms(
  cursor: Cursor,
  geometry: Geometry,
  tally: Tally,
  amounts: Int32Array,
): void {
  const { counts, leans, pieces } = tally;
  const { movement, stacking } = geometry.variant;
  const men = counts[WHITE_MAN]! - counts[BLACK_MAN]!;
  const whiteKings = counts[WHITE_KING]!;
  const blackKings = counts[BLACK_KING]!;
  const kings = whiteKings - blackKings;
  const mover = cursor.turn === 'white' ? 1 : -1;
  amounts[TERMS.man] = men;
  amounts[TERMS.king] = kings;
  amounts[TERMS.firstKing] = Math.min(1, whiteKings) - Math.min(1, blackKings);
  amounts[TERMS.turn] = mover;
  amounts[TERMS.lean] = (Math.abs(leans[WHITE_MAN]!) >> 2) - (Math.abs(leans[BLACK_MAN]!) >> 2);
  amounts[TERMS.lead] = (16 * (men + kings)) / (pieces + 2);
  if (geometry.countsMoves) countMoves(cursor, mover, amounts);
  if (stacking) countColumns(cursor, tally, amounts);
  if (!movement.flyingKings) {
    const lead = Math.sign(men + 2 * kings);
    const king = lead > 0 ? WHITE_KING : BLACK_KING;
    const isChase = lead !== 0 && counts[king]! > 0 && pieces <= CHASED_PIECES;
    amounts[TERMS.chase] = isChase ? lead * distanceToEnemy(geometry, tally, king) : 0;
  }
}

function countMoves(cursor: Cursor, mover: number, amounts: Int32Array): void {
  let own = freeMoves(cursor);
  cursor.pass();
  let other = freeMoves(cursor);
  cursor.unmake();
  if (own < 0 || other < 0) own = other = 0;
  amounts[TERMS.mobility] = mover * (own - other);
  amounts[TERMS.fewMoves] = mover * (Math.min(FEW_MOVES, other) - Math.min(FEW_MOVES, own));
}

/** Or -1: a side that can capture has few moves, but is not cramped, unless that is how its men move. */
function freeMoves(cursor: Cursor): number {
  if (cursor.variant.movement.man.length > 0 && cursor.canCapture(cursor.turn)) return -1;
  try {
    return cursor.countMoves();
  } catch (error) {
    if (isTooComplex(error)) return -1;
    throw error;
  }
}

function countColumns(cursor: Cursor, { contents }: Tally, amounts: Int32Array): void {
  let guards = 0;
  let prisoners = 0;
  for (let square = 1; square < contents.length; square++) {
    const piece = contents[square]!;
    if (piece === EMPTY) continue;
    const sign = SIGNS[piece]!;
    guards += sign * cursor.countUnder(square, sign > 0 ? 'white' : 'black');
    prisoners += sign * cursor.countUnder(square, sign > 0 ? 'black' : 'white');
  }
  amounts[TERMS.guard] = guards;
  amounts[TERMS.prisoner] = prisoners;
}

/** The steps from each such king to the nearest enemy, in all. */
function distanceToEnemy({ offsets, ranks }: Geometry, { contents }: Tally, king: number): number {
  let total = 0;
  for (let from = contents.indexOf(king); from > 0; from = contents.indexOf(king, from + 1)) {
    let nearest = 16;
    for (let to = 1; to < contents.length; to++) {
      if (SIGNS[contents[to]!] !== -SIGNS[king]!) continue;
      const files = Math.abs(offsets[to]! - offsets[from]!) >> 1;
      nearest = Math.min(nearest, Math.max(files, Math.abs(ranks[to]! - ranks[from]!)));
    }
    total += nearest;
  }
  return total;
}
