import { DraughtsError } from '../../plumbing/errors.js';
import { offsetOf } from '../board/directions.js';
import type { Variant } from './variant.js';

/** The rules of precedence by which every further jump makes a better capture. */
const PREFER_LONGER = ['most-pieces', 'highest-value'];
const BY_MATERIAL = ['endgame-limit', 'insufficient-material'];

/** Refuses rules that are sound one by one, but cannot work together. */
export function checkCombinations({ movement, capture, stacking, draws }: Variant): void {
  const longer = capture.precedence.find(({ id }) => PREFER_LONGER.includes(id!));
  if (capture.mayStopEarly && longer) {
    refuse('capture.mayStopEarly', `the precedence rule ${longer.id}`, 'it outranks every stop');
  }
  if (movement.linear && movement.man.every((direction) => offsetOf(direction).rank === 0)) {
    refuse('movement.linear', 'men that only step sideways', 'lines move forwards');
  }
  if (!stacking) return;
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
