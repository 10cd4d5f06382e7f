import { DraughtsError, type Variant, variantToJSON } from '../core/index.js';

/** Returns a function that numbers sets of rules as it meets them. An id will not do, since house rules may share one. */
export function rulesNumberer(): (variant: Variant) => number {
  const byVariant = new WeakMap<Variant, number>();
  const byRules = new Map<Variant | string, number>();
  return (variant) => {
    if (!byVariant.has(variant)) {
      const rules = rulesOf(variant);
      if (!byRules.has(rules)) byRules.set(rules, byRules.size);
      byVariant.set(variant, byRules.get(rules)!);
    }
    return byVariant.get(variant)!;
  };
}

/** Rules in code cannot be compared, so such a variant stands for itself. */
function rulesOf(variant: Variant): Variant | string {
  try {
    return JSON.stringify({ ...variantToJSON(variant), name: undefined });
  } catch (error) {
    if (error instanceof DraughtsError) return variant;
    throw error;
  }
}
