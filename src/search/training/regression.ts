import { expectedResult } from '../../common/scores.js';
import { Evaluator } from '../evaluation/evaluator.js';
import { CONTENTS, EMPTY, type Geometry, SIGNS } from '../evaluation/geometry.js';
import { TERM_COUNT } from '../evaluation/shape.js';
import { Tally } from '../evaluation/tally.js';
import { resultAt } from './lessons.js';

/** The first step of a weight, at most, in units of the scale. */
const RATE = 0.06;
/** Keeps the first steps of a rare pattern small. */
const FIRST_SQUARES = 0.3;
/** Each step draws a pattern's weight back towards zero, so that it holds only what the places cannot. */
const DECAY = 0.002;

/** Logistic regression by AdaGrad, which changes `values` in place. */
export class Regression {
  /** By value: the sum of the squares of its gradients. */
  private readonly squares: Float32Array;
  /** It holds the last lesson's position. */
  readonly tally: Tally;
  readonly evaluator: Evaluator;
  private phase = 0;
  private share = 1;

  /** `caution` divides the rate, for weights that already know much. */
  constructor(
    private readonly geometry: Geometry,
    private readonly values: Float32Array,
    private readonly scale: number,
    private readonly caution: number,
  ) {
    this.squares = new Float32Array(values.length).fill(FIRST_SQUARES);
    this.tally = new Tally(geometry, values);
    this.evaluator = new Evaluator(geometry, this.tally);
  }

  /** Keeps these features' weights as they are. */
  freeze(features: readonly number[]): void {
    for (const feature of features) this.squares.fill(Infinity, 2 * feature, 2 * feature + 2);
  }

  /** Takes one step towards the lesson that starts there. */
  learn(lessons: Int8Array, start: number): void {
    const { evaluator, geometry, scale, tally } = this;
    const { amounts } = tally;
    const miss = this.expectedAt(lessons, start) - resultAt(lessons, start);
    const error = this.share * miss;
    this.phase = evaluator.phase;
    for (let term = 0; term < TERM_COUNT; term++) this.step(term, error * amounts[term]!, 0);
    for (let square = 1; square <= geometry.squareCount; square++) {
      const piece = tally.contents[square]!;
      if (piece === EMPTY) continue;
      this.step(geometry.places[CONTENTS * square + piece]!, SIGNS[piece]! * error, 0);
    }
    const decay = DECAY / scale;
    for (let window = 0; window < tally.patterns.length; window++) {
      const sign = tally.signOf(window);
      if (sign !== 0) this.step(tally.patterns[window]!, sign * error, decay);
    }
    if (evaluator.balanceFor(true) < 0) return;
    this.step(evaluator.balanceFor(true), error, decay);
    this.step(evaluator.balanceFor(false), -error, decay);
  }

  /** Sets out a lesson's position, and returns the result that the values expect for White. */
  expectedAt(lessons: Int8Array, start: number): number {
    const { evaluator } = this;
    const { squareCount } = this.geometry;
    this.tally.setOut(lessons, start);
    for (let term = 0; term < TERM_COUNT; term++) {
      this.tally.add(term, lessons[start + 1 + squareCount + term]!);
    }
    const lead = evaluator.whiteLead();
    this.share = evaluator.shareOf(lead);
    return expectedResult(this.share * lead, this.scale);
  }

  private step(feature: number, error: number, decay: number): void {
    const { values, squares, phase } = this;
    for (
      let index = 2 * feature, part = phase;
      index < 2 * feature + 2;
      index++, part = 1 - phase
    ) {
      const gradient = part * (error + decay * values[index]!);
      squares[index]! += gradient * gradient;
      values[index]! -=
        (RATE * this.scale * gradient) / (this.caution * Math.sqrt(squares[index]!));
    }
  }
}
