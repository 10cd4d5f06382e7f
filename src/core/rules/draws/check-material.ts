import {
  type Check,
  checkBoolean,
  checkInteger,
  checkOptions,
  isRecord,
  mustBe,
  type OptionChecks,
  wholeNumber,
} from '../../../plumbing/checks.js';
import type { ErrorCode } from '../../../plumbing/errors.js';
import { MAX_PIECES } from '../../board/piece.js';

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
