import type { SquareStyle } from '../board/board.js';
import { type CountedPosition, formatFen, startingFen } from '../notation/fen.js';
import type { Variant } from '../rules/variant.js';
import { pdnRowOf } from '../variants/built-in.js';
import { formatTag } from './escapes.js';
import { CUSTOM_PREFIX, mendTagName, roleOf, tagFor } from './tag-names.js';

export type Tags = Readonly<Record<string, string>>;

/** Tags that the writer sets, by their standard names. One that is `undefined` is left out. */
export type Facts = Readonly<Record<string, string | undefined>>;

/** Other programs may not know the numbers from here on, so a Variant tag goes with them. */
const FIRST_UNOFFICIAL_TYPE = 96;

export function variantFacts(variant: Variant, tags: Tags): Facts {
  const row = pdnRowOf(variant);
  const given = tagFor(tags, 'variant');
  const keepsGiven =
    (row?.gameType ?? Infinity) < FIRST_UNOFFICIAL_TYPE &&
    (!given || (given.toLowerCase().includes(variant.id) && !given.startsWith(CUSTOM_PREFIX)));
  return {
    GameType: row?.gameType?.toString(),
    Variant: keepsGiven ? given : row ? variant.name : CUSTOM_PREFIX + variant.id,
  };
}

/** The ordinary start needs no FEN, but a game that had one keeps it. */
export function fenFact(
  start: CountedPosition,
  tags: Tags,
  squares?: SquareStyle,
): string | undefined {
  return (
    startingFen(start, squares) ?? (tagFor(tags, 'fen') && formatFen(start.position, { squares }))
  );
}

/** A game's tags, in order and a line each, with those that state the facts made true. */
export function formatTags(tags: Tags, facts: Facts): string {
  const truths = new Map(Object.entries(facts).map(([name, value]) => [roleOf(name), value]));
  const written = new Map<string, string>();
  for (const [name, value] of Object.entries(tags)) {
    const text = truths.has(roleOf(name)) ? truths.get(roleOf(name)) : value;
    let free = mendTagName(name);
    while (free !== name && (written.has(free) || Object.hasOwn(tags, free))) {
      free += `_${written.size + 1}`;
    }
    if (text !== undefined) written.set(free, text);
  }
  for (const [name, value] of Object.entries(facts)) {
    if (value !== undefined) written.set(name, value);
  }
  return [...written].map(([name, value]) => `${formatTag(name, value)}\n`).join('');
}
