import { MAX_EVALUATION } from '../common/scores.js';
import {
  type Color,
  type Cursor,
  DraughtsError,
  opponent,
  opponentCannotMove,
  type Position,
} from '../core/index.js';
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

/** So many pieces can trap a lone king, even one that flies. */
const HUNTERS = 4;
const SAFE_MOVE = 20;

/**
 * The judge to use from a position: against a lone piece, one that also hunts it. Men alone set no
 * traps, and the bonus would only inflate their score.
 */
export function judgeAt(position: Position, judge: Judge): Judge {
  const { stacking, wins } = position.variant;
  const hunter = position.count('white') > 1 ? 'white' : 'black';
  const isHunt =
    position.count(hunter) >= HUNTERS &&
    position.count(hunter, 'king') > 0 &&
    position.count(opponent(hunter)) === 1 &&
    !stacking &&
    wins.every((rule) => rule === opponentCannotMove);
  return isHunt && !(judge instanceof OwnJudge) ? new HuntingJudge(judge, hunter) : judge;
}

/**
 * Adds a bonus for each safe move that the hunted piece lacks. That steers a search towards the
 * traps, in endings that are too large to solve.
 */
class HuntingJudge implements Judge {
  constructor(
    private readonly judge: Judge,
    private readonly hunter: Color,
  ) {}

  evaluate(cursor: Cursor): number {
    const { hunter } = this;
    const { width, height } = cursor.variant.board;
    const score = this.judge.evaluate(cursor);
    const isHunterToMove = cursor.turn === hunter;
    if (isHunterToMove) cursor.pass();
    let lacking = 0;
    // A piece that can take is in no trap.
    if (!cursor.canCapture(cursor.turn)) {
      lacking = width + height;
      for (let move = cursor.generate() - 1; move >= 0; move--) {
        cursor.make(move);
        if (!cursor.canCapture(hunter)) lacking--;
        cursor.unmake();
      }
    }
    if (isHunterToMove) cursor.unmake();
    return withinRange(score + (isHunterToMove ? SAFE_MOVE : -SAFE_MOVE) * lacking);
  }
}

function withinRange(score: number): number {
  return Math.round(Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, score))) | 0;
}
