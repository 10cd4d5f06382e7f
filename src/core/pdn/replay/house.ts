import { DraughtsError } from '../../../plumbing/errors.js';
import { houseVariant, type Mismatch } from '../../definitions/house-rules.js';
import type { RuleSets } from '../../definitions/rule-sets.js';
import type { Variant } from '../../rules/variant.js';
import type { Problems } from '../problems.js';
import { CUSTOM_PREFIX } from '../tag-names.js';
import type { PdnOptions } from '../types.js';
import type { Header } from './header.js';

/** A house game's variant, or an empty list if it cannot be had. `undefined` for any other game. */
export function houseVariants(
  { variant: label, gametype, houserules, fen }: Header,
  { variant, preferredVariant }: PdnOptions,
  sets: RuleSets,
  problems: Problems,
): Variant[] | undefined {
  const named = label?.value.startsWith(CUSTOM_PREFIX) ? label : undefined;
  const tag = houserules ?? named;
  if (!tag) return undefined;
  const id = named?.value.slice(CUSTOM_PREFIX.length);
  const under = (given: Variant | undefined): Variant | Mismatch =>
    houseVariant(id, houserules?.value, given, (rules) => sets.read(rules, fen !== undefined));
  const other = named ? undefined : (label ?? gametype);
  if (other) problems.warn('assumed-variant', other, `HouseRules outranks the ${other.name} tag`);
  try {
    let found = under(variant ?? preferredVariant);
    if (!('board' in found) && !variant) found = under(undefined);
    if ('board' in found) return [found];
    problems.fail('unknown-variant', tag, found);
  } catch (error) {
    if (!(error instanceof DraughtsError)) throw error;
    const code = error.code === 'too-large' ? error.code : 'unknown-variant';
    problems.fail(code, tag, `The HouseRules tag cannot be used: ${error.message}`);
  }
  return [];
}
