import {
  checkChoice,
  checkFields,
  checkInteger,
  checkList,
  checkObject,
  checkString,
  isRecord,
} from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { RecentlyUsed } from '../../plumbing/recently-used.js';
import { type BoardOptions, createBoard } from '../board/board.js';
import { columns } from '../movegen/columns/kernel.js';
import { checkDefinition, SECTIONS } from '../rules/check-definition.js';
import type { Variant } from '../rules/variant.js';
import { WIN_RULES } from '../rules/wins.js';
import { houseRulesOf, VARIANT_FORMAT } from '../variants/describe.js';
import { getVariant, variants } from '../variants/lookup.js';
import { checkStart } from './check-start.js';
import { plainData } from './plain-data.js';
import { readDrawRule } from './read-draws.js';
import { PRECEDENCE_RULES } from './stock-rules.js';
import { variantToJSON } from './to-json.js';

type Fields = Record<string, unknown>;

const CODE = 'invalid-variant';
/** Each rule of a list runs after every move. The longest list in a rulebook has seven. */
const MAX_RULES = 32;
const MERGED = ['board', 'movement', 'capture', 'promotion'];
const REQUIRED = /* @__PURE__ */ ['id', 'name'].concat(
  MERGED,
  'layout',
  'firstPlayer',
  'wins',
  'draws',
);
/** These have no value that means "none", so `null` takes away a parent's. */
const REMOVABLE = ['stacking', 'kingMoveLimit'];

/** By the text of a definition, both as it was given and whole: so 100 definitions at least. */
const recent = /* @__PURE__ */ new RecentlyUsed<Variant>(200);

/**
 * Makes a variant from its definition, given as an object or as JSON text. It is safe on anyone's
 * input: a mistake throws `invalid-variant`, with the field's path and what is allowed there. While a
 * definition is in recent use, it gives the same object, and so is compiled once.
 *
 * @example
 * ```ts
 * import { Game, variantFromJSON } from 'draughtskit';
 *
 * const kitchen = variantFromJSON({
 *   id: 'kitchen',
 *   name: 'Kitchen checkers',
 *   extends: 'english',
 *   capture: { compulsory: false },
 * });
 * new Game(kitchen, { fen: 'W:W22:B18' }).legalMoves().length; // => 2
 * ```
 */
export function variantFromJSON(definition: unknown): Variant {
  const variant = storedVariant(definition);
  checkStart(variant);
  return variant;
}

/** As `variantFromJSON`, for a saved game, which must open even if it was over at the start. */
export function storedVariant(definition: unknown): Variant {
  const fields = readFields(definition);
  const text = JSON.stringify(fields);
  let variant = recent.get(text);
  if (!variant) {
    const made = makeVariant(fields);
    variant = recent.get(houseRulesOf(made)) ?? made;
  }
  return recent.set(text, recent.set(houseRulesOf(variant), variant));
}

function makeVariant({ extends: parent, ...own }: Fields): Variant {
  const fields = merge(parent === undefined ? {} : parentOf(parent), own);
  const missing = REQUIRED.filter((name) => fields[name] === undefined);
  if (missing.length > 0) {
    const cause = `A variant needs ${missing.join(', ')}; or extends, to take them from a built-in one`;
    throw new DraughtsError(CODE, cause);
  }
  const capture = checkObject('capture', fields.capture, CODE);
  const { board, stacking, wins, draws } = fields;
  return checkDefinition({
    ...fields,
    board: createBoard(board as BoardOptions),
    capture: {
      ...capture,
      precedence: readRules('capture.precedence', capture.precedence, namedIn(PRECEDENCE_RULES)),
    },
    stacking: stacking === undefined ? stacking : namedIn({ columns })('stacking', stacking),
    wins: readRules('wins', wins, namedIn(WIN_RULES)),
    draws: readRules('draws', draws, readDrawRule),
  } as Variant);
}

/** The fields that describe the game. */
function readFields(definition: unknown): Fields {
  const data = checkObject('A variant', plainData(definition), CODE);
  const { format = VARIANT_FORMAT, $schema = '', ...fields } = data;
  if (checkInteger('format', format, [1, Infinity], CODE) > VARIANT_FORMAT) {
    const cause = `The variant has format ${String(format)}, and this release reads up to ${VARIANT_FORMAT}`;
    throw new DraughtsError('unsupported-format', `${cause}; upgrade draughtskit`);
  }
  checkString('$schema', $schema, CODE);
  const known = SECTIONS.filter((section) => section !== 'restrictions');
  checkFields('A variant', data, ['$schema', 'format', 'extends', ...known], CODE);
  return fields;
}

/** Less its row in PDN's table, under which other programs would misread the new game. */
function parentOf(name: unknown): Fields {
  const ids = variants.map(({ id }) => id);
  const definition = variantToJSON(getVariant(checkChoice('extends', name, ids, CODE)));
  return readFields({ ...definition, pdn: undefined });
}

function merge(parent: Fields, own: Fields): Fields {
  const entries = Object.entries({ ...parent, ...own }).map(([name, value]) => {
    if (value === null && REMOVABLE.includes(name)) return [name, undefined];
    const isMerged = MERGED.includes(name) && isRecord(value);
    return [name, isMerged ? merge((parent[name] ?? {}) as Fields, value) : value];
  });
  return Object.fromEntries(entries) as Fields;
}

function readRules<Rule>(
  place: string,
  list: unknown,
  read: (place: string, entry: unknown) => Rule,
): readonly Rule[] {
  if (Array.isArray(list) && list.length > MAX_RULES) {
    throw new DraughtsError(
      CODE,
      `${place} must hold at most ${MAX_RULES} rules, not ${list.length}`,
    );
  }
  return checkList(place, list, read, CODE);
}

function namedIn<Rule>(stock: Record<string, Rule>): (place: string, name: unknown) => Rule {
  return (place, name) => stock[checkChoice(place, name, Object.keys(stock), CODE)]!;
}
