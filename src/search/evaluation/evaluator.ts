import { type Color, type Cursor, opponent, type Variant } from '../../core/index.js';
import { MAX_EVALUATION } from '../scores.js';
import { Features, type FeatureSink } from './features.js';
import type { Grid } from './geometry.js';

/** What each feature is worth with a full board, and with an empty one. */
export interface Weights extends Grid {
  readonly opening: readonly number[];
  readonly ending: readonly number[];
}

/** A lone flying king on the diagonals can hold off this many pieces. */
const HELD_BY_KING = 3;
const DRAWN_SHARE = 1 / 6;

/** A weighted sum of a position's features. */
export class Evaluator implements FeatureSink {
  readonly features: Features;
  /** By feature: its opening weight, and then its ending weight. */
  private readonly weights: Int32Array;
  private opening = 0;
  private ending = 0;
  private readonly loneKingHolds: boolean;

  constructor(variant: Variant, weights: Weights) {
    const { movement, capture, stacking } = variant;
    this.features = new Features(variant, weights, this);
    this.weights = Int32Array.from(
      weights.opening.flatMap((weight, index) => [weight, weights.ending[index]!]),
    );
    this.loneKingHolds =
      movement.flyingKings &&
      !stacking &&
      !capture.king.includes('forward') &&
      (capture.kingLanding ?? 'anywhere') === 'anywhere';
  }

  add(feature: number, amount: number): void {
    this.opening += Math.imul(this.weights[2 * feature]!, amount);
    this.ending += Math.imul(this.weights[2 * feature + 1]!, amount);
  }

  negate(): void {
    this.opening = 0 - this.opening;
    this.ending = 0 - this.ending;
  }

  evaluate(cursor: Cursor): number {
    this.opening = this.ending = 0;
    this.features.read(cursor);
    const score = this.ending + this.features.phase * (this.opening - this.ending);
    const leader = score > 0 === (cursor.turn === 'white') ? 'white' : 'black';
    const share = this.isDrawish(cursor, leader) ? DRAWN_SHARE : 1;
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, share * score)) | 0;
  }

  /** Whether the side that leads has too little left to catch a king. */
  isDrawish(cursor: Cursor, leader: Color): boolean {
    return (
      this.loneKingHolds &&
      cursor.count(leader) <= HELD_BY_KING &&
      cursor.count(opponent(leader), 'king') > 0
    );
  }
}
