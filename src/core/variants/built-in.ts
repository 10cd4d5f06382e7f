import { defineVariant } from '../rules/define-variant.js';
import type { Variant } from '../rules/variant.js';

/** A built-in variant's row in PDN's table of game types. */
export interface PdnRow {
  /** From 96 on, these are lidraughts' own numbers. */
  readonly gameType?: number;
  readonly twoPointWin?: true;
  /** For captures, where the table does not give `x`. */
  readonly separator?: string;
}

const builtIns = /* @__PURE__ */ new WeakMap<Variant, PdnRow>();

/** The definition is a function, because a bundler drops an unused call only if its argument is inert. */
export function builtIn<Id extends string>(
  row: PdnRow,
  definition: () => Variant<Id>,
): Variant<Id> {
  const variant = defineVariant(definition());
  builtIns.set(variant, row);
  return variant;
}

/**
 * `undefined` for a user's own variant. Goes by identity, so that a copy with the same id never
 * passes for the original.
 */
export function pdnRowOf(variant: Variant): PdnRow | undefined {
  return builtIns.get(variant);
}

export function isBuiltIn(variant: Variant): boolean {
  return builtIns.has(variant);
}
