import { Cursor } from '../../src/core/index.js';
import { Evaluator, type Weights } from '../../src/search/evaluation/evaluator.js';
import { Features } from '../../src/search/evaluation/features.js';
import type { Sample } from './self-play.js';

// Logistic regression: the weights are moved until the evaluation predicts a blend of each
// game's result and the search's score.

interface Row {
  readonly indexes: Uint16Array;
  readonly amounts: Int16Array;
  readonly phase: number;
  readonly target: number;
}

const RESULT_SHARE = 0.5;
const EPOCHS = 12;
const BATCH = 1024;
const STEP = 0.6;
/** Pulls each weight towards zero, which matters for features that are seldom seen. */
const DECAY = 2e-7;

function sigmoid(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

/** The factor that best turns the search's scores into expected results. */
function slopeOf(samples: readonly Sample[]): number {
  const slopes = Array.from({ length: 16 }, (_, step) => 0.002 * 1.2 ** step);
  const errors = slopes.map((slope) =>
    samples.reduce((sum, { score, result }) => sum + (sigmoid(slope * score) - result) ** 2, 0),
  );
  return slopes[errors.indexOf(Math.min(...errors))]!;
}

export function fit(weights: Weights, samples: readonly Sample[], random: () => number): Weights {
  const found = new Map<number, number>();
  const features = new Features(samples[0]!.position.variant, weights, {
    add: (feature, amount) => found.set(feature, (found.get(feature) ?? 0) + amount),
    negate() {
      for (const [feature, amount] of found) found.set(feature, -amount);
    },
  });
  const cursor = new Cursor(samples[0]!.position);
  const slope = slopeOf(samples);
  const rows = samples.map(({ position, score, result }): Row => {
    found.clear();
    cursor.reset(position);
    features.read(cursor);
    return {
      indexes: new Uint16Array([...found.keys()]),
      amounts: new Int16Array([...found.values()]),
      phase: features.phase,
      target: RESULT_SHARE * result + (1 - RESULT_SHARE) * sigmoid(slope * score),
    };
  });

  const size = weights.opening.length;
  const values = Float64Array.from([...weights.opening, ...weights.ending]);
  const gradient = new Float64Array(2 * size);
  const squares = new Float64Array(2 * size);
  const steps = Math.ceil((EPOCHS * rows.length) / BATCH);
  for (let step = 1; step <= steps; step++) {
    gradient.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) {
      addGradient(rows[Math.floor(random() * rows.length)]!, values, slope, gradient);
    }
    // RMSProp, with a step that shrinks to nothing.
    values.forEach((value, index) => {
      const pull = gradient[index]! / BATCH + (DECAY * value) / slope / 100;
      squares[index]! += (pull * pull - squares[index]!) / Math.min(step, 200);
      values[index]! -= (STEP * (1 - step / steps) * pull) / (Math.sqrt(squares[index]!) + 1e-9);
    });
  }
  return { ...weights, opening: [...values.subarray(0, size)], ending: [...values.subarray(size)] };
}

function addGradient(
  { indexes, amounts, phase, target }: Row,
  values: Float64Array,
  slope: number,
  gradient: Float64Array,
): void {
  const size = values.length / 2;
  let score = 0;
  for (let feature = 0; feature < indexes.length; feature++) {
    const index = indexes[feature]!;
    score += amounts[feature]! * (phase * values[index]! + (1 - phase) * values[size + index]!);
  }
  const error = sigmoid(slope * score) - target;
  for (let feature = 0; feature < indexes.length; feature++) {
    gradient[indexes[feature]!]! += error * amounts[feature]! * phase;
    gradient[size + indexes[feature]!]! += error * amounts[feature]! * (1 - phase);
  }
}

/** Rounds the weights, scaled so that losing a man in the first half of a game costs 100 on average. */
export function inHundredths(
  weights: Weights,
  samples: readonly Sample[],
  mayScale: boolean,
): Weights {
  const scaled = (factor: number): Weights => ({
    ...weights,
    opening: weights.opening.map((value) => Math.round(factor * value)),
    ending: weights.ending.map((value) => Math.round(factor * value)),
  });
  if (!mayScale) return scaled(1);
  const evaluator = new Evaluator(samples[0]!.position.variant, scaled(1));
  const losses = samples.slice(0, 20_000).flatMap(({ position }, index) => {
    const men = position
      .pieces()
      .filter(([, { color, kind }]) => color === position.turn && kind === 'man');
    const whole = evaluator.evaluate(new Cursor(position));
    if (evaluator.features.phase < 0.5 || men.length === 0) return [];
    return (
      whole - evaluator.evaluate(new Cursor(position.with(men[index % men.length]![0], undefined)))
    );
  });
  return scaled((100 * losses.length) / losses.reduce((sum, loss) => sum + loss));
}
