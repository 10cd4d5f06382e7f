import type { Variant } from '../core/index.js';

/** More than there are stock variants. */
const KEPT_VARIANTS = 40;

/** Remembers something large for the latest variants only, since a server may hold thousands. */
export function byVariant<Value extends object>(
  make: (variant: Variant) => Value,
): (variant: Variant) => Value {
  const known = new Map<Variant, Value>();
  return (variant) => {
    let value = known.get(variant);
    if (value) return value;
    known.set(variant, (value = make(variant)));
    if (known.size > KEPT_VARIANTS) known.delete(known.keys().next().value!);
    return value;
  };
}
