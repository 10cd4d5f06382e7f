import {
  DraughtsError,
  gameFromJSON,
  getVariant,
  Position,
  type Variant,
  variantFromJSON,
  variants,
  variantToJSON,
} from 'draughtskit';
import type { Rules, Work } from '../work/work.js';

export function isHouse(rules: Rules): boolean {
  return rules.startsWith('{');
}

/** House rules are read as a saved game's: a file may hold some that `variantFromJSON` refuses. */
export function variantOf(rules: Rules): Variant {
  if (!isHouse(rules)) return getVariant(rules);
  const houseRules = JSON.parse(rules) as { id?: string; extends?: string };
  const variant = houseRules.id ?? houseRules.extends;
  return gameFromJSON({ format: 1, variant, custom: true, houseRules, moves: '' }).variant;
}

/** A game that starts from a FEN may have rules whose own first position is already over. */
export function canStart(rules: Rules): boolean {
  return !isHouse(rules) || 'rules' in checkHouse(rules);
}

/** House rules come in the user's own words, with their base game, where the work has those. */
export function rulesOf(variant: Variant, work: Pick<Work, 'houses' | 'variant'>): Rules {
  const known = [...work.houses, work.variant].find((rules) => describes(rules, variant));
  return known ?? wholeRules(variant);
}

export function describes(rules: Rules, variant: Variant): boolean {
  return Position.initial(variantOf(rules)).equals(Position.initial(variant));
}

function wholeRules(variant: Variant): Rules {
  const isBuiltIn = variants.some((each) => each === variant);
  return isBuiltIn ? variant.id : JSON.stringify(variantToJSON(variant));
}

export function withHouse(known: readonly Rules[], rules: Rules): readonly Rules[] {
  const variant = variantOf(rules);
  const isNew = isHouse(rules) && !known.some((each) => describes(each, variant));
  return isNew ? [...known, rules] : known;
}

/** Takes anyone's text, from the form or a link. `variantFromJSON` limits its size. */
export function checkHouse(json: string): { rules: Rules } | { fault: string } {
  try {
    variantFromJSON(json);
    // With no name of their own, they would be listed as their base game.
    return { rules: JSON.stringify({ name: 'House rules', ...(JSON.parse(json) as object) }) };
  } catch (error) {
    if (!(error instanceof DraughtsError)) throw error;
    return { fault: `${error.message}.` };
  }
}
