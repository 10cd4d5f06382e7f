import { restrictedKernels } from '../movegen/compile.js';
import type { Kernel } from '../movegen/kernel.js';
import { RestrictedKernel } from '../movegen/restricted/kernel.js';
import { Position } from '../position/position.js';
import { checkDefinition } from '../rules/check-definition.js';
import type { Variant } from '../rules/variant.js';
import { checkStart } from './check-start.js';

/**
 * Checks a definition and returns a frozen copy. Throws `invalid-variant`, naming the field, if it
 * is incomplete or contradicts itself, or if its game is over at the start.
 *
 * @example
 * ```ts
 * import { createBoard, defineVariant, international, Position } from 'draughtskit';
 *
 * const grand = defineVariant({
 *   ...international,
 *   id: 'grand',
 *   name: 'Grand draughts',
 *   board: createBoard({ width: 14, height: 14 }),
 *   layout: { rows: 6 },
 * });
 * Position.initial(grand).legalMoves().length; // => 13
 * ```
 */
export function defineVariant<Id extends string>(definition: Variant<Id>): Variant<Id> {
  const variant = checkDefinition(definition);
  checkStart(variant);
  if (variant.restrictions) restrictedKernels.set(variant.restrictions, restrictedKernel);
  return variant;
}

function restrictedKernel(variant: Variant): Kernel {
  return new RestrictedKernel(variant, (state) => Position.fromState(variant, state));
}
