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

/**
 * Stands in for `defineVariant`, whose checks the tests apply to every built-in, so that apps need
 * neither bundle nor run them. The definition is a function, because a bundler can drop an unused call only
 * if its argument is inert.
 */
export function builtIn<Id extends string>(
  row: PdnRow,
  definition: () => Variant<Id>,
): Variant<Id> {
  const variant = definition();
  freezeDeeply(variant);
  builtIns.set(variant, row);
  return variant;
}

function freezeDeeply(value: unknown): void {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value as object)).forEach(freezeDeeply);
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
