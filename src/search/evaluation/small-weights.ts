import { byVariant } from '../../common/by-variant.js';
import { familyOf } from '../../common/families.js';
import type { Cursor, Position, Variant } from '../../core/index.js';
import { firstLayout, type Layout, Shape, type Size, TERM_COUNT } from './shape.js';
import SMALL from './small-weights.json';
import { adapted, unpack } from './values.js';
import { checkWeights, cursorAt, LearntWeights } from './weights.js';

/** A family's weights, with only the patterns that matter most. */
export interface SmallWeights extends Size {
  readonly scale: number;
  /** If it is not the first. */
  readonly layout?: Layout;
  /** What `pack` gives, with a character for each number. */
  readonly packed: string;
}

/** The character for 0. Those before it would need escapes. */
export const ZERO = 35;
/** All but the terms are kept in steps of this, which saves a fifth of their size. */
export const STEP = 4;

const smallWeightsFor = /* @__PURE__ */ byVariant(adaptSmallWeights);

/** The weights of an `options.weights`, or else the small ones of the variant's family. */
export function weightsIn(variant: Variant, given?: unknown): LearntWeights {
  if (given !== undefined) return checkWeights('options.weights', given, variant);
  return smallWeightsFor(variant);
}

function adaptSmallWeights(variant: Variant): LearntWeights {
  const { scale, packed, layout, ...size } = SMALL[familyOf(variant)] as SmallWeights;
  const shape = new Shape(size, layout ?? firstLayout(size));
  const numbers = Array.from(packed, (character) => character.charCodeAt(0) - ZERO);
  const stored = unpack(numbers, shape.count)!;
  for (let index = 2 * TERM_COUNT; index < stored.length; index++) stored[index]! *= STEP;
  const [geometry, values] = adapted(stored, shape, variant);
  return new LearntWeights(geometry, values, { games: 0, scale });
}

/**
 * The library's own score for a position, for the side to move, in hundredths of a man. It looks at
 * no move, so it means little where a capture is on. Build on it in your own `evaluate`.
 */
export function evaluate(position: Position | Cursor): number {
  const cursor = cursorAt(position);
  return weightsIn(cursor.variant).evaluate(cursor);
}
