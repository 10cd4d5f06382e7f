import { DraughtsError } from '../../plumbing/errors.js';
import { show } from '../../plumbing/text.js';
import { checkVariant } from '../rules/check-variant.js';
import type { Variant } from '../rules/variant.js';
import { definitionOf } from '../variants/describe.js';
import type { VariantDefinition } from './definition.js';

/**
 * A variant's whole definition, for {@link variantFromJSON}. Throws `invalid-variant`, naming the
 * rule, if it holds a function of your own.
 *
 * @example
 * ```ts
 * import { english, variantToJSON } from 'draughtskit';
 *
 * variantToJSON(english).draws[1]; // => { rule: 'no-progress', plies: 80 }
 * ```
 */
export function variantToJSON(variant: Variant): VariantDefinition {
  checkVariant(variant);
  const definition = definitionOf(variant, (place, { id, reason, description, name }) => {
    const label = id ?? reason ?? description ?? name;
    const rule = label ? `${place}, ${show(label)},` : place;
    throw new DraughtsError(
      'invalid-variant',
      `${rule} is a rule of your own, which JSON cannot hold`,
    );
  });
  // A copy that shares nothing with the variant, and has no undefined fields.
  return JSON.parse(JSON.stringify(definition)) as VariantDefinition;
}
