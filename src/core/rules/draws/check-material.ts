import {
  type Check,
  checkBoolean,
  checkInteger,
  checkOptions,
  hasMethod,
  isRecord,
  mustBe,
  mustBePosition,
  type OptionChecks,
  wholeNumber,
} from '../../../plumbing/checks.js';
import type { ErrorCode } from '../../../plumbing/errors.js';
import { MAX_PIECES } from '../../board/piece.js';
import type { BoardView } from '../variant.js';
import { type Material, materialTest } from './material.js';

/**
 * Makes a test of whether a position has this material, whichever colour has which.
 *
 * @example
 * ```ts
 * import { english, materialFilter, parseFen } from 'draughtskit';
 *
 * const isTwoToOne = materialFilter({ side: { kings: 2, men: 0 }, against: { pieces: 1 } });
 * isTwoToOne(parseFen(english, 'W:W30:BK1,K2')); // => true
 * ```
 */
export function materialFilter(material: Material): (position: BoardView) => boolean {
  checkMaterial('material', material);
  const test = materialTest(material);
  return (position) => {
    if (!hasMethod(position, 'count')) throw mustBePosition('The position', 'a Position', position);
    return test(position);
  };
}

export function checkMaterial(place: string, material: unknown, code?: ErrorCode): void {
  const counts = { pieces: checkAmount, kings: checkAmount, men: checkAmount };
  const force = withFields({ ...counts, onLongDiagonal: checkBoolean });
  checkOptions(place, material, { side: force, against: force, total: withFields(counts) }, code);
}

function withFields(checks: OptionChecks): Check {
  return (place, value, code) => {
    checkOptions(place, value, checks, code);
  };
}

function checkAmount(place: string, amount: unknown, code?: ErrorCode): void {
  if (typeof amount === 'number') {
    checkInteger(place, amount, [0, MAX_PIECES], code);
  } else if (isRecord(amount)) {
    // The least is checked first, so it is a number by the time that it bounds the most.
    const most = wholeNumber((amount.min ?? 0) as number, MAX_PIECES);
    checkOptions(place, amount, { min: wholeNumber(0, MAX_PIECES), max: most }, code);
  } else {
    throw mustBe(place, 'a whole number, or { min, max }', amount, code);
  }
}
