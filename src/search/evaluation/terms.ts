import type { Cursor, PieceKind } from '../../core/index.js';
import { isTooComplex } from '../../plumbing/too-complex.js';
import type { Census } from './census.js';
import type { Geometry } from './geometry.js';
import { TERMS } from './shape.js';

const FEW_MOVES = 4;
/** With more pieces, nobody is being chased. */
const CHASED_PIECES = 12;

/** Scratch space. No user's code runs while it is in use. */
const men = /* @__PURE__ */ new Uint16Array(256);
const kings = /* @__PURE__ */ new Uint16Array(256);
const hunters = /* @__PURE__ */ new Uint16Array(CHASED_PIECES);

/** Adds the terms that follow from the counts. `mover` is 1 for White and -1 for Black. */
export function addCounts(census: Census, mover: number): void {
  const { whiteKings, blackKings, white, black } = census;
  census.add(TERMS.man, census.whiteMen - census.blackMen);
  census.add(TERMS.turn, mover);
  census.add(TERMS.lean, (Math.abs(census.whiteLean) >> 2) - (Math.abs(census.blackLean) >> 2));
  census.add(TERMS.lead, ((16 * (white - black)) / (white + black + 2)) | 0);
  if (whiteKings === blackKings) return;
  census.add(TERMS.king, whiteKings - blackKings);
  census.add(TERMS.firstKing, Math.min(1, whiteKings) - Math.min(1, blackKings));
}

export function addMoves(census: Census, mover: number, cursor: Cursor): void {
  const own = freeMoves(cursor);
  cursor.pass();
  const other = freeMoves(cursor);
  cursor.unmake();
  if (own < 0 || other < 0) return;
  census.add(TERMS.mobility, mover * (own - other));
  census.add(TERMS.fewMoves, mover * (Math.min(FEW_MOVES, other) - Math.min(FEW_MOVES, own)));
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

export function addColumns(census: Census, cursor: Cursor): void {
  addColumnsOf(census, cursor, 1, 'man');
  addColumnsOf(census, cursor, 1, 'king');
  addColumnsOf(census, cursor, -1, 'man');
  addColumnsOf(census, cursor, -1, 'king');
}

function addColumnsOf(census: Census, cursor: Cursor, sign: number, kind: PieceKind): void {
  const own = sign > 0 ? 'white' : 'black';
  const enemy = sign > 0 ? 'black' : 'white';
  let guards = 0;
  let prisoners = 0;
  for (let piece = cursor.squares(own, kind, men) - 1; piece >= 0; piece--) {
    guards += cursor.countUnder(men[piece]!, own);
    prisoners += cursor.countUnder(men[piece]!, enemy);
  }
  census.add(TERMS.guard, Math.imul(sign, guards));
  census.add(TERMS.prisoner, Math.imul(sign, prisoners));
}

/** The amount of the term `chase`: the steps from each of the leader's kings to the nearest enemy. */
export function chaseIn(census: Census, cursor: Cursor, geometry: Geometry): number {
  const { whiteKings, blackKings, white, black } = census;
  const lead = Math.sign(white + whiteKings - black - blackKings);
  const hasKing = (lead > 0 ? whiteKings : blackKings) > 0;
  if (lead === 0 || !hasKing || white + black > CHASED_PIECES) return 0;
  const own = lead > 0 ? 'white' : 'black';
  const enemy = lead > 0 ? 'black' : 'white';
  const menCount = cursor.squares(enemy, 'man', men);
  const kingCount = cursor.squares(enemy, 'king', kings);
  let total = 0;
  for (let king = cursor.squares(own, 'king', hunters) - 1; king >= 0; king--) {
    const from = hunters[king]!;
    total += Math.min(
      stepsToNearest(geometry, from, men, menCount),
      stepsToNearest(geometry, from, kings, kingCount),
    );
  }
  return Math.imul(lead, total);
}

function stepsToNearest(
  { offsets, ranks }: Geometry,
  from: number,
  squares: Uint16Array,
  count: number,
): number {
  let nearest = 16;
  for (let piece = 0; piece < count; piece++) {
    const to = squares[piece]!;
    const files = Math.abs(offsets[to]! - offsets[from]!) >> 1;
    nearest = Math.min(nearest, Math.max(files, Math.abs(ranks[to]! - ranks[from]!)));
  }
  return nearest;
}
