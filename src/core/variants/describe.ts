import type { SquareInput } from '../board/board.js';
import { checkedCopy } from '../rules/check-variant.js';
import { drawDefinitions } from '../rules/draws/definitions.js';
import { stockPrecedence } from '../rules/precedence.js';
import type { Variant } from '../rules/variant.js';
import { WIN_RULES } from '../rules/wins.js';
import { isBuiltIn, pdnRowOf } from './built-in.js';

// A stored format: see "Variants" among the manual's formats, and `variant.schema.json`.

export const VARIANT_FORMAT = 1;

/** What a rule of the user's own may say of itself. */
type OwnRule = Partial<
  Record<'id' | 'reason' | 'description' | 'name', string> & { plies: number }
>;

const houseRules = /* @__PURE__ */ new WeakMap<Variant, string>();

/** Whether two variants are one: the same object, or custom ones with the same definition and no code. */
export function sameVariant(one: Variant, other: Variant): boolean {
  if (one === other) return true;
  if (isBuiltIn(one) || isBuiltIn(other)) return false;
  const text = houseRulesOf(one);
  return text === houseRulesOf(other) && !text.endsWith('"needsCode":true}');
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

/** `own` gives what stands for a rule of the user's own. */
export function definitionOf(
  variant: Variant,
  own: (place: string, rule: OwnRule) => object,
): object {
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
    wins: listed(
      'wins',
      whole.wins,
      (rule) => Object.entries(WIN_RULES).find(([, stock]) => stock === rule)?.[0],
    ),
    draws: listed('draws', whole.draws, (rule) => drawDefinitions.get(rule)),
    pdn: Object.keys(pdn).length > 0 ? pdn : undefined,
  };
}
