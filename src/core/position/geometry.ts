import type { Square } from '../board/board.js';
import { checkColor, type Color } from '../board/piece.js';
import { checkVariant } from '../rules/check-variant.js';
import { crownsOn, findAsymmetry } from '../rules/geometry.js';
import type { Variant } from '../rules/variant.js';

/** The squares on which a side's men are crowned, in ascending order. */
export function promotionSquares(variant: Variant, color: Color): Square[] {
  checkVariant(variant);
  checkColor('color', color);
  return variant.board.squares.filter((square) => crownsOn(variant, color, square));
}

/**
 * Whether the board and the promotion squares look the same to both players, as
 * {@link Position.flipped} needs.
 */
export function isSymmetric(variant: Variant): boolean {
  checkVariant(variant);
  return findAsymmetry(variant) === undefined;
}
