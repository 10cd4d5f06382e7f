import { DraughtsError } from '../../plumbing/errors.js';
import { offsetOf } from '../board/directions.js';
import { COLORS, KINDS } from '../board/piece.js';
import { hasCrowning } from './geometry.js';
import { startingPieces } from './layout.js';
import type { Variant } from './variant.js';
import { firstKing } from './wins.js';

/** The rules of precedence by which every further jump makes a better capture. */
const PREFER_LONGER = ['most-pieces', 'highest-value', 'kings-count-double'];
const BY_MATERIAL = ['endgame-limit', 'insufficient-material'];

/** Refuses rules that are sound one by one, but cannot work together. */
export function checkCombinations(variant: Variant): void {
  const { movement, capture } = variant;
  const longer = capture.precedence.find(({ id }) => PREFER_LONGER.includes(id!));
  if (capture.mayStopEarly && longer) {
    refuse('capture.mayStopEarly', `the precedence rule ${longer.id}`, 'it outranks every stop');
  }
  if (movement.linear && movement.man.every((direction) => offsetOf(direction).rank === 0)) {
    refuse('movement.linear', 'men that only step sideways, or not at all', 'lines move forwards');
  }
  checkPieces(variant);
  if (variant.stacking) checkColumns(variant);
}

function checkPieces(variant: Variant): void {
  const { board, layout, movement, capture, wins } = variant;
  const pieces = startingPieces(board, layout).map(([, piece]) => piece);
  const absent = COLORS.find((side) => !pieces.some(({ color }) => color === side));
  if (absent) refuse('layout', 'board.holes', `they leave ${absent} no piece`);

  const isCrowning = COLORS.some((color) => hasCrowning(variant, color));
  const kinds = [...pieces.map(({ kind }) => kind), ...(isCrowning ? ['king'] : [])];
  for (const kind of KINDS) {
    if (kinds.includes(kind) && movement[kind].length + capture[kind].length === 0) {
      refuse(`An empty movement.${kind}`, `an empty capture.${kind}`, `a ${kind} could never move`);
    }
  }
  if (wins.includes(firstKing) && !isCrowning) {
    refuse('The win rule first-king', 'empty promotion.squares', 'no man is ever crowned');
  }
}

function checkColumns({ movement, draws }: Variant): void {
  if (movement.linear) {
    refuse('stacking', 'movement.linear', 'a line is of like men, and columns differ');
  }
  if (movement.kingMoveLimit) {
    refuse('stacking', 'movement.kingMoveLimit', 'its exemption needs men that are gone for good');
  }
  const material = draws.find(({ reason }) => BY_MATERIAL.includes(reason));
  if (material) {
    const name = `the draw rule ${material.id ?? material.reason}`;
    refuse('stacking', name, 'it counts the pieces left, and none ever leaves');
  }
}

function refuse(field: string, other: string, reason: string): never {
  throw new DraughtsError('invalid-variant', `${field} cannot go with ${other}: ${reason}`);
}
