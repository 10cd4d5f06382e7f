import { familyOf } from '../../common/families.js';
import type { Variant } from '../../core/index.js';
import { geometryOf } from './geometry.js';
import { Shape, type Size } from './shape.js';
import SMALL from './small-weights.json';
import { adapted, unpack } from './values.js';
import { checkWeights, LearntWeights } from './weights.js';

/** A family's weights, with only the patterns that matter most. */
export interface SmallWeights extends Size {
  readonly scale: number;
  readonly packed: readonly number[];
}

const known = /* @__PURE__ */ new WeakMap<Variant, LearntWeights>();

/** The weights of an `options.weights`, or else the small ones of the variant's family. */
export function weightsIn(variant: Variant, given?: unknown): LearntWeights {
  if (given !== undefined) return checkWeights('options.weights', given, variant);
  let weights = known.get(variant);
  if (!weights) known.set(variant, (weights = smallWeightsFor(variant)));
  return weights;
}

function smallWeightsFor(variant: Variant): LearntWeights {
  const { scale, packed, ...size }: SmallWeights = SMALL[familyOf(variant)];
  const shape = new Shape(size);
  const geometry = geometryOf(variant);
  const values = adapted(unpack(packed, shape.count)!, shape, geometry);
  return new LearntWeights(geometry, values, { games: 0, scale });
}
