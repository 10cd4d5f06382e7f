import { checkDefinition } from '../rules/check-definition.js';
import type { PdnType, Variant } from '../rules/variant.js';

const builtIns = /* @__PURE__ */ new WeakMap<Variant, PdnType>();

/** The definition is a function, because a bundler drops an unused call only if its argument is inert. */
export function builtIn<Id extends string>(
  row: PdnType,
  definition: () => Variant<Id>,
): Variant<Id> {
  const variant = checkDefinition(definition());
  builtIns.set(variant, row);
  return variant;
}

/** Goes by identity, so that a spread of a built-in variant never passes for the original. */
export function pdnRowOf(variant: Variant): PdnType | undefined {
  return builtIns.get(variant) ?? variant.pdn;
}

export function isBuiltIn(variant: Variant): boolean {
  return builtIns.has(variant);
}
