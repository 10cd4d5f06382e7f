import {
  DraughtsError,
  formatPdn,
  Game,
  GameTree,
  getVariant,
  parsePdn,
  type Position,
  type Variant,
  variantFromJSON,
} from 'draughtskit';
import type { Rules } from '../work/work.js';

/** PDN only names a custom variant, so a house game carries its rules in this tag. */
export const HOUSE_TAG = 'HouseRules';

/** The same rules must give the same object: it is compiled once, and compared by identity. */
const houses = new Map<Rules, Variant>();

export function isHouse(rules: Rules): boolean {
  return rules.startsWith('{');
}

export function variantOf(rules: Rules): Variant {
  if (!isHouse(rules)) return getVariant(rules);
  if (!houses.has(rules)) houses.set(rules, variantFromJSON(rules));
  return houses.get(rules)!;
}

export function rulesOf(variant: Variant): Rules {
  return [...houses].find(([, house]) => house === variant)?.[0] ?? variant.id;
}

export function withHouse(known: readonly Rules[], rules: Rules): readonly Rules[] {
  return isHouse(rules) && !known.includes(rules) ? [...known, rules] : known;
}

export function newTree(variant: Variant, start: { position?: Position; fen?: string }): GameTree {
  const rules = rulesOf(variant);
  return new GameTree(variant, { ...start, tags: isHouse(rules) ? { [HOUSE_TAG]: rules } : {} });
}

/** Games that were only read by house rules lack the tag, and could not be opened again without it. */
export function withHouseTags(pdn: string, rules: Rules): string {
  if (!isHouse(rules)) return pdn;
  const variant = variantOf(rules);
  return parsePdn(pdn, { preferredVariant: variant })
    .map((game) =>
      game.variant === variant ? { ...game, tags: { [HOUSE_TAG]: rules, ...game.tags } } : game,
    )
    .map((game) => formatPdn(game))
    .join('\n');
}

/** Takes anyone's text: from the form, a link or a file. `variantFromJSON` limits its size. */
export function checkHouse(json: string): { rules: Rules } | { fault: string } {
  try {
    variantFromJSON(json);
    const given = JSON.parse(json) as object;
    // Games name their rules by the id, so other rules need another.
    const id = `house-${hashOf(JSON.stringify(given))}`;
    const rules = JSON.stringify({ id, name: 'House rules', ...given });
    const game = new Game(variantFromJSON(rules));
    if (game.legalMoves().length > 0 && !game.outcome) return { rules };
    return { fault: 'By these rules the game is over before the first move.' };
  } catch (error) {
    if (!(error instanceof DraughtsError)) throw error;
    return { fault: `${error.message}.` };
  }
}

function hashOf(text: string): string {
  let hash = 0;
  for (const character of text) hash = (Math.imul(hash, 31) + character.codePointAt(0)!) >>> 0;
  return hash.toString(36);
}
