import { type Family, familyOf } from '../common/families.js';
import { expectedResult } from '../common/scores.js';
import type { Variant } from '../core/index.js';

/** The lead that multiplies the odds of winning by e. `npm run fit-chances` fits them to results. */
export const SCALES: Readonly<Record<Family, number>> = {
  international: 125,
  english: 75,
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

/** Turns a side's score into its expected result, from 0 to 1. */
export type Curve = (score: number) => number;

export function curveFor(variant: Variant): Curve {
  const scale = SCALES[familyOf(variant)];
  return (score) => expectedResult(score, scale);
}
