import { checkVariant } from '../common/arguments.js';
import { byVariant } from '../common/by-variant.js';
import { type Family, familyOf } from '../common/families.js';
import type { Variant } from '../core/index.js';
import type { Weights } from '../search/index.js';
import {
  antidraughtsWeights,
  bashniWeights,
  breakthroughWeights,
  dameoWeights,
  englishWeights,
  frisianWeights,
  gothicWeights,
  internationalWeights,
  lascaWeights,
  russianWeights,
  turkishWeights,
} from './families.js';

const BY_FAMILY: Record<Family, () => Weights> = {
  antidraughts: antidraughtsWeights,
  bashni: bashniWeights,
  breakthrough: breakthroughWeights,
  dameo: dameoWeights,
  english: englishWeights,
  frisian: frisianWeights,
  gothic: gothicWeights,
  international: internationalWeights,
  lasca: lascaWeights,
  russian: russianWeights,
  turkish: turkishWeights,
};
const adaptedTo = /* @__PURE__ */ byVariant((variant) =>
  BY_FAMILY[familyOf(variant)]().adaptedTo(variant),
);

/**
 * The full weights for any variant: those of its family, adapted to its board.
 *
 * @example
 * ```ts
 * import { brazilian, Game } from 'draughtskit';
 * import { Engine } from 'draughtskit/search';
 * import { weightsFor } from 'draughtskit/weights';
 *
 * const engine = new Engine(brazilian, { weights: weightsFor(brazilian) });
 * engine.search(new Game(brazilian), { depth: 8 }).depth; // => 8
 * ```
 */
export function weightsFor(variant: Variant): Weights {
  checkVariant(variant);
  return adaptedTo(variant);
}
