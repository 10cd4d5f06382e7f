import { DraughtsError, type Variant, variantFromJSON, variantToJSON } from '../core/index.js';

/** Enough for any page, and a bound on what a stream of users' rules can hold on to. */
const REMEMBERED = 32;
/** By the text of its whole definition, the latest used last. */
const known = /* @__PURE__ */ new Map<string, Variant>();

/** As `variantFromJSON`, but the same rules give the same object again, which is compiled once. */
export function sharedVariant(definition: unknown): Variant {
  const read = variantFromJSON(definition);
  const text = JSON.stringify(variantToJSON(read));
  const variant = known.get(text) ?? read;
  known.delete(text);
  known.set(text, variant);
  if (known.size > REMEMBERED) known.delete(known.keys().next().value!);
  return variant;
}

/** The text of a variant's whole definition, unless it holds a function of the user's own. */
export function definitionText(variant: Variant): string | undefined {
  try {
    return JSON.stringify(variantToJSON(variant));
  } catch (error) {
    if (error instanceof DraughtsError) return undefined;
    throw error;
  }
}
