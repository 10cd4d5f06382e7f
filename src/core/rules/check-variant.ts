import { isBoard } from '../board/board.js';
import { isRecord } from '../checks.js';
import { mustBe } from '../errors.js';

/** Catches what is no variant at all, such as its name. `defineVariant` checks the rules. */
export function checkVariant(variant: unknown): void {
  if (!isRecord(variant) || !isBoard(variant.board)) {
    throw mustBe('The variant', 'a built-in one, or from getVariant or defineVariant', variant);
  }
}
