import { defineVariant } from '../rules/define-variant.js';
import type { Variant } from '../rules/variant.js';

const builtIns = /* @__PURE__ */ new WeakSet<Variant>();

/** Takes a function, because a bundler can drop an unused call only if its argument is inert. */
export function builtIn<Id extends string>(definition: () => Variant<Id>): Variant<Id> {
  const variant = defineVariant(definition());
  builtIns.add(variant);
  return variant;
}

/** Goes by identity, so that a copy with the same id never passes for the original. */
export function isBuiltIn(variant: Variant): boolean {
  return builtIns.has(variant);
}
