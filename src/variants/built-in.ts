import type { Variant } from '../rules/variant.js';

const builtIns = /* @__PURE__ */ new WeakSet<Variant>();

/**
 * Stands in for `defineVariant`, whose checks the tests apply to every built-in, so that apps need
 * neither bundle nor run them. It takes a function, because a bundler can drop an unused call only
 * if its argument is inert.
 */
export function builtIn<Id extends string>(definition: () => Variant<Id>): Variant<Id> {
  const variant = definition();
  freezeDeeply(variant);
  builtIns.add(variant);
  return variant;
}

function freezeDeeply(value: unknown): void {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value as object)).forEach(freezeDeeply);
}

/** Goes by identity, so that a copy with the same id never passes for the original. */
export function isBuiltIn(variant: Variant): boolean {
  return builtIns.has(variant);
}
