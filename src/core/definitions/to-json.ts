import { DraughtsError } from '../../plumbing/errors.js';
import { show } from '../../plumbing/text.js';
import type { SquareInput } from '../board/board.js';
import { checkedCopy, checkVariant } from '../rules/check-variant.js';
import { drawDefinitions } from '../rules/draws/definitions.js';
import type { Variant } from '../rules/variant.js';
import { pdnRowOf } from '../variants/built-in.js';
import { VARIANT_FORMAT, type VariantDefinition } from './definition.js';
import { DEAD_POSITIONS, PRECEDENCE_RULES, WIN_RULES } from './stock-rules.js';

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
  const whole = checkedCopy({ ...variant });
  const { id, name, board, layout, firstPlayer, movement, capture, promotion } = whole;
  const { width, height, played, numberedFrom, notation, holes, diagonals } = board;
  const [restriction] = whole.restrictions ?? [];
  if (restriction) throw ownRule('restrictions[0]', restriction);
  const pdn = pdnRowOf(variant) ?? {};

  // Names keep their meaning when a hole is added, and numbers do not.
  const named = (lists: object): object =>
    Object.fromEntries(
      Object.entries(lists).map(([field, squares]: [string, SquareInput[]]) => [
        field,
        squares.map((square) => board.name(square, 'algebraic')),
      ]),
    );
  const definition = {
    format: VARIANT_FORMAT,
    id,
    name,
    board: { width, height, played, numberedFrom, notation, holes, diagonals },
    layout: 'rows' in layout ? layout : named(layout),
    firstPlayer,
    movement,
    capture: {
      ...capture,
      precedence: capture.precedence.map((rule, index) =>
        nameIn(PRECEDENCE_RULES, `capture.precedence[${index}]`, rule),
      ),
    },
    stacking: whole.stacking?.id,
    promotion: { ...promotion, squares: promotion.squares && named(promotion.squares) },
    wins: whole.wins.map((rule, index) => nameIn(WIN_RULES, `wins[${index}]`, rule)),
    draws: whole.draws.map(
      (rule, index) =>
        drawDefinitions.get(rule) ?? { rule: nameIn(DEAD_POSITIONS, `draws[${index}]`, rule) },
    ),
    pdn: Object.keys(pdn).length > 0 ? pdn : undefined,
  };
  // A copy that shares nothing with the variant, and has no undefined fields.
  return JSON.parse(JSON.stringify(definition)) as VariantDefinition;
}

function nameIn(stock: Record<string, object>, place: string, rule: object): string {
  const name = Object.keys(stock).find((key) => stock[key] === rule);
  if (name === undefined) throw ownRule(place, rule);
  return name;
}

function ownRule(place: string, rule: object): DraughtsError {
  const { id, name, reason, description } = rule as Partial<Record<string, string>>;
  const label = id ?? reason ?? description ?? name;
  return new DraughtsError(
    'invalid-variant',
    `${place}${label ? `, ${show(label)},` : ''} is a rule of your own, which JSON cannot hold`,
  );
}
