import { checkBoolean, checkTags, checkText } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { within } from '../../plumbing/saves.js';
import { show } from '../../plumbing/text.js';
import { storedVariant } from '../definitions/from-json.js';
import { houseVariant, nameOf } from '../definitions/house-rules.js';
import { inFull } from '../pdn/problems.js';
import { checkVariant } from '../rules/check-variant.js';
import type { Variant } from '../rules/variant.js';
import { isBuiltIn } from '../variants/built-in.js';
import { getVariant } from '../variants/lookup.js';
import { startOf } from './options.js';
import { checkGuess, type GameRecord } from './record.js';

// What loading a saved game and loading a saved tree have in common.

const CODE = 'invalid-save';

/** How a saved game or tree is loaded. */
export interface LoadOptions<V extends Variant = Variant> {
  /** The variant that it was saved in. It is needed for rules in code, and must agree with the save's own. */
  readonly variant?: V | undefined;
}

export function loadRecord<V extends Variant>(
  data: Record<string, unknown>,
  given: V | undefined,
  ignoresEndings: boolean,
): GameRecord<V> {
  const variant = variantOf(data, given) as V;
  const { tags = {} } = data;
  const fen = data.fen === undefined ? undefined : checkText('saved.fen', data.fen, CODE);
  return {
    start: { ...within('saved.fen', () => startOf(variant, { fen })), ignoresEndings },
    tags: checkTags('saved.tags', tags, CODE),
    guessedFrom: checkGuess('saved.guessedFrom', data.guessedFrom, CODE),
  };
}

function variantOf(
  { variant, custom = false, houseRules }: Record<string, unknown>,
  given: Variant | undefined,
): Variant {
  const id = checkText('saved.variant', variant, CODE);
  if (given !== undefined) checkVariant(given);
  if (checkBoolean('saved.custom', custom, CODE)) {
    const found = within('saved.houseRules', () =>
      houseVariant(id, houseRules, given, storedVariant),
    );
    if (!('board' in found)) throw new DraughtsError('unknown-variant', inFull(found).message);
    return found;
  }
  if (given === undefined) return getVariant(id);
  if (given.id === id && isBuiltIn(given)) return given;
  throw new DraughtsError(
    'unknown-variant',
    `The game is in the built-in variant ${show(id)}, not ${nameOf(given)}`,
  );
}
