import { MAX_EVALUATION } from '../common/scores.js';
import { type Cursor, DraughtsError } from '../core/index.js';
import { mustBe } from '../plumbing/checks.js';
import type { Judge } from './evaluation/evaluator.js';

/** Scores by a user's function, which is not trusted. */
export class OwnJudge implements Judge {
  constructor(private readonly scoreOf: (position: Cursor) => number) {}

  evaluate(cursor: Cursor): number {
    const { depth } = cursor;
    const score: unknown = this.scoreOf.call(undefined, cursor);
    if (typeof score !== 'number' || Number.isNaN(score)) {
      throw mustBe('The result of options.evaluate', 'a number', score);
    }
    if (cursor.depth !== depth) {
      throw new DraughtsError(
        'cursor-misuse',
        'options.evaluate must unmake each move that it makes',
      );
    }
    return withinRange(score);
  }
}

/** Misjudges each position by up to `blur`, alike each time, so that a player's plan holds together. */
export class BlurredJudge implements Judge {
  constructor(
    private readonly judge: Judge,
    private readonly blur: number,
    private readonly seed: number,
  ) {}

  evaluate(cursor: Cursor): number {
    const error = (this.blur * Math.imul(cursor.hash ^ this.seed, 0x9e3779b1)) / 2 ** 31;
    return withinRange(this.judge.evaluate(cursor) + error);
  }
}

function withinRange(score: number): number {
  return Math.round(Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, score))) | 0;
}
