import type { Variant } from '../core/index.js';
import { type Family, familyOf } from './families.js';
import { checkScore, expectedResult } from './scores.js';

/** The lead that multiplies the odds of winning by e. `npm run fit-chances` fits them to results. */
export const SCALES: Readonly<Record<Family, number>> = {
  international: 125,
  english: 85,
  russian: 60,
  frisian: 70,
  turkish: 175,
  dameo: 145,
  gothic: 425,
  bashni: 135,
  lasca: 110,
  antidraughts: 140,
  breakthrough: 105,
};

const scales = /* @__PURE__ */ new WeakMap<Variant, number>();

/** The expected result, from 0 to 1, of the side whose score it is. A draw counts as a half. */
export function chancesOf(score: number, variant: Variant): number {
  checkScore('The score', score);
  if (!scales.has(variant)) scales.set(variant, SCALES[familyOf(variant)]);
  return expectedResult(score, scales.get(variant)!);
}
