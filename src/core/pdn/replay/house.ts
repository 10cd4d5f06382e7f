import { DraughtsError } from '../../../plumbing/errors.js';
import { houseVariant } from '../../definitions/house-rules.js';
import type { Variant } from '../../rules/variant.js';
import type { Problems } from '../problems.js';
import { CUSTOM_PREFIX } from '../tag-names.js';
import type { PdnOptions } from '../types.js';
import type { Header } from './header.js';

/** A house game's variant, or an empty list if it cannot be had. `undefined` for any other game. */
export function houseVariants(
  { variant: label, houserules }: Header,
  { variant, preferredVariant }: PdnOptions,
  problems: Problems,
): Variant[] | undefined {
  const named = label?.value.startsWith(CUSTOM_PREFIX) ? label : undefined;
  const tag = houserules ?? named;
  if (!tag) return undefined;
  const id = named?.value.slice(CUSTOM_PREFIX.length);
  try {
    let found = houseVariant(id, houserules?.value, variant ?? preferredVariant);
    if (!('board' in found) && !variant) found = houseVariant(id, houserules?.value, undefined);
    if ('board' in found) return [found];
    problems.fail('unknown-variant', tag, found);
  } catch (error) {
    if (!(error instanceof DraughtsError)) throw error;
    problems.fail('unknown-variant', tag, `The HouseRules tag cannot be used: ${error.message}`);
  }
  return [];
}
