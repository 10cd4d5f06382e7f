import { DraughtsError } from '../../plumbing/errors.js';
import { show } from '../../plumbing/text.js';
import type { SquareInput } from '../board/board.js';
import { checkedCopy, checkVariant } from '../rules/check-variant.js';
import { drawDefinitions } from '../rules/draws/definitions.js';
import { stockPrecedence } from '../rules/precedence.js';
import type { Variant } from '../rules/variant.js';
import { pdnRowOf } from '../variants/built-in.js';
import { VARIANT_FORMAT, type VariantDefinition } from './definition.js';
import { nameIn, WIN_RULES } from './stock-rules.js';

/** What a rule of the user's own may say of itself. */
type OwnRule = Partial<
  Record<'id' | 'reason' | 'description' | 'name', string> & { plies: number }
>;

const houseRules = /* @__PURE__ */ new WeakMap<Variant, string>();

/**
 * A variant's whole definition, for {@link variantFromJSON}. Throws `invalid-variant`, naming the
 * rule, if it holds a function of your own.
 *
 * @example
 * ```ts
 * import { english, variantToJSON } from 'draughtskit';
 *
 * variantToJSON(english).draws[1]; // => { rule: 'no-progress', plies: 80 }
 * ```
 */
export function variantToJSON(variant: Variant): VariantDefinition {
  checkVariant(variant);
  const definition = definitionOf(variant, (place, { id, reason, description, name }) => {
    const label = id ?? reason ?? description ?? name;
    const rule = label ? `${place}, ${show(label)},` : place;
    throw new DraughtsError(
      'invalid-variant',
      `${rule} is a rule of your own, which JSON cannot hold`,
    );
  });
  // A copy that shares nothing with the variant, and has no undefined fields.
  return JSON.parse(JSON.stringify(definition)) as VariantDefinition;
}

/**
 * The JSON text that a game carries: the whole definition or, with `needsCode`, as much as can be
 * said of it. A function's name is left out, since minifying changes it.
 */
export function houseRulesOf(variant: Variant): string {
  if (!houseRules.has(variant)) {
    let needsCode: true | undefined;
    const definition = definitionOf(variant, (_, { id, reason, plies }) => {
      needsCode = true;
      return { own: id ?? reason ?? true, plies };
    });
    houseRules.set(variant, JSON.stringify({ ...definition, needsCode }));
  }
  return houseRules.get(variant)!;
}

function definitionOf(variant: Variant, own: (place: string, rule: OwnRule) => object): object {
  const whole = checkedCopy(variant);
  const { id, name, board, layout, firstPlayer, movement, capture, promotion } = whole;
  const { width, height, played, numberedFrom, notation, holes, diagonals } = board;
  const pdn = pdnRowOf(variant) ?? {};

  const listed = <Rule extends object>(
    place: string,
    rules: readonly Rule[],
    stock: (rule: Rule) => unknown,
  ): unknown[] => rules.map((rule, index) => stock(rule) ?? own(`${place}[${index}]`, rule));
  // Names keep their meaning when a hole is added, and numbers do not.
  const named = (lists: object): object =>
    Object.fromEntries(
      Object.entries(lists).map(([field, squares]: [string, SquareInput[]]) => [
        field,
        squares.map((square) => board.name(square, 'algebraic')),
      ]),
    );
  return {
    format: VARIANT_FORMAT,
    id,
    name,
    board: { width, height, played, numberedFrom, notation, holes, diagonals },
    layout: 'rows' in layout ? layout : named(layout),
    firstPlayer,
    movement,
    restrictions: whole.restrictions?.length
      ? listed('restrictions', whole.restrictions, () => undefined)
      : undefined,
    capture: {
      ...capture,
      precedence: listed('capture.precedence', capture.precedence, (rule) =>
        stockPrecedence.has(rule) ? rule.id : undefined,
      ),
    },
    stacking: whole.stacking?.id,
    promotion: { ...promotion, squares: promotion.squares && named(promotion.squares) },
    wins: listed('wins', whole.wins, (rule) => nameIn(WIN_RULES, rule)),
    draws: listed('draws', whole.draws, (rule) => drawDefinitions.get(rule)),
    pdn: Object.keys(pdn).length > 0 ? pdn : undefined,
  };
}
