import { isDeepStrictEqual } from 'node:util';
import { familyOf } from '../../src/common/families.js';
import { seededRandom } from '../../src/cli/match/random.js';
import type { Variant } from '../../src/core/index.js';
import { Geometry } from '../../src/search/evaluation/geometry.js';
import {
  firstLayout,
  type Layout,
  sizeOf,
  TERM_COUNT,
  TERMS,
} from '../../src/search/evaluation/shape.js';
import { type SmallWeights, STEP, ZERO } from '../../src/search/evaluation/small-weights.js';
import { pack } from '../../src/search/evaluation/values.js';
import { LearntWeights } from '../../src/search/evaluation/weights.js';
import { lessonLength, setResult } from '../../src/search/training/lessons.js';
import { inHundredthsOfMan } from '../../src/search/training/normalize.js';
import { Regression } from '../../src/search/training/regression.js';
import { Trainer } from '../../src/search/training/trainer.js';

/** The games over which it is done; and one more for every two patterns kept. */
const GAMES = 300;
const PASSES = 6;

/** Weights that know only that pieces are good to have or, in a giveaway game, moves. */
export function materialWeights(variant: Variant, layout?: Layout): LearntWeights {
  const geometry = new Geometry(variant, layout ?? firstLayout(sizeOf(variant.board)));
  const values = new Float32Array(2 * geometry.featureCount);
  const set = (term: number, value: number): unknown => values.fill(value, 2 * term, 2 * term + 2);
  if (familyOf(variant) === 'antidraughts') {
    set(TERMS.mobility, 5);
  } else {
    set(TERMS.man, 100);
    set(TERMS.king, variant.movement.flyingKings ? 250 : 140);
  }
  return new LearntWeights(geometry, values, { games: 0, scale: 100 });
}

/** Keeps the patterns that add most to the scores of real positions, and refits to the full scores. */
export function smallWeightsOf(full: LearntWeights, patterns: number): SmallWeights {
  const { geometry, variant, schooling } = full;
  const { positions } = new Trainer(variant, { weights: full, random: seededRandom(1) }).play(
    GAMES + patterns / 2,
  );
  const length = lessonLength(geometry);
  const count = positions.length / length;
  const teacher = new Regression(geometry, full.values, schooling.scale, 1);
  const effects = new Float64Array(geometry.featureCount);
  for (let start = 0; start < positions.length; start += length) {
    setResult(positions.subarray(start), teacher.expectedAt(positions, start));
    const { tally, evaluator } = teacher;
    const features = [...tally.patterns.filter((_, window) => tally.signOf(window) !== 0)];
    for (const feature of [...features, evaluator.balanceFor(true), evaluator.balanceFor(false)]) {
      if (feature < 0) continue;
      effects[feature]! += (full.values[2 * feature]! + full.values[2 * feature + 1]!) ** 2;
    }
  }
  const dropped = [...effects.keys()]
    .slice(geometry.shape.firstPattern)
    .sort((a, b) => effects[b]! - effects[a]!)
    .slice(patterns);

  const values = full.values.slice();
  for (const feature of dropped) values.fill(0, 2 * feature, 2 * feature + 2);
  const pupil = new Regression(geometry, values, schooling.scale, 2);
  pupil.freeze(dropped);
  const random = seededRandom(2);
  for (let step = 0; step < PASSES * count; step++) {
    pupil.learn(positions, length * Math.floor(count * random()));
  }
  const scaled = inHundredthsOfMan(geometry, values, schooling.scale);
  const scale = Math.round(scaled.factor * schooling.scale);
  const steps = scaled.values.map((value, index) =>
    index < 2 * TERM_COUNT ? value : Math.round(value / STEP),
  );
  const packed = String.fromCharCode(...pack(steps).map((number) => ZERO + number));
  const { size, layout } = geometry.shape;
  return {
    ...size,
    scale,
    ...(!isDeepStrictEqual(layout, firstLayout(size)) && { layout }),
    packed,
  };
}
