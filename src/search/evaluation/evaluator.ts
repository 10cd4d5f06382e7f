import { MAX_EVALUATION } from '../../common/scores.js';
import type { Cursor } from '../../core/index.js';
import type { Census } from './census.js';
import type { Geometry } from './geometry.js';
import { isQuick, QuickCensus } from './quick-census.js';
import { TERMS } from './shape.js';
import { Tally } from './tally.js';
import { addColumns, addCounts, addMoves, chaseIn } from './terms.js';

/** Scores positions for a search. */
export interface Judge {
  /** For the side to move: a whole number within `MAX_EVALUATION`. */
  evaluate(cursor: Cursor): number;
}

/** A lone flying king on the diagonals can hold off this many pieces. */
const HELD_BY_KING = 3;
/** A side with fewer pieces than this is hunted. */
const SAFE_PIECES = 4;
/** For each piece that the hunted side is short of that. */
const EXCHANGE_BONUS = 90;
/** Likewise, for each step by which a hunting king is nearer to the enemy than `FAR`. */
const CLOSING_BONUS = 11;
const FAR = 6;

/** The quickest judge for these values: two whole numbers for each feature. */
export function judgeOf(geometry: Geometry, values: Float32Array): Judge {
  const census = isQuick(geometry)
    ? new QuickCensus(geometry, values)
    : new Tally(geometry, values);
  return new Evaluator(geometry, census);
}

/** A weighted sum of a position's features. Each has two values: with a full board, and an empty one. */
export class Evaluator implements Judge {
  constructor(
    readonly geometry: Geometry,
    readonly census: Census,
  ) {}

  /** From 1 with all the pieces on the board to 0 with none. */
  get phase(): number {
    return Math.min(1, (this.census.white + this.census.black) / this.geometry.firstPieces);
  }

  evaluate(cursor: Cursor): number {
    const { census, geometry } = this;
    const mover = cursor.ply.state.side === 0 ? 1 : -1;
    census.take(cursor);
    addCounts(census, mover);
    if (geometry.countsMoves) addMoves(census, mover, cursor);
    if (geometry.hasColumns) addColumns(census, cursor);
    const bonus = geometry.hasShortKings ? this.addChase(cursor) : 0;
    const lead = this.whiteLead() + bonus;
    const score = (lead * this.shareOf(lead)) | 0;
    return Math.imul(mover, Math.min(MAX_EVALUATION, Math.max(-MAX_EVALUATION, score)));
  }

  /** Completes a census that has its terms, and blends its two sums. */
  whiteLead(): number {
    const { census } = this;
    const balance = this.balanceFor(true);
    if (balance >= 0) {
      census.add(balance, 1);
      census.add(this.balanceFor(false), -1);
    }
    return census.ending + this.phase * (census.opening - census.ending);
  }

  /** The feature of the census's balance for one side, or -1. */
  balanceFor(isWhite: boolean): number {
    const { shape } = this.geometry;
    if (!shape.layout.balances) return -1;
    const { white, whiteKings, black, blackKings } = this.census;
    return isWhite
      ? shape.balanceOf(white, whiteKings, black, blackKings)
      : shape.balanceOf(black, blackKings, white, whiteKings);
  }

  /**
   * Short kings win an ending by closing in and exchanging. Self-play is too shallow to learn that,
   * so this also returns a bonus. It goes by the hunted side's pieces, so that the hunter cannot
   * earn it by losing its own.
   */
  private addChase(cursor: Cursor): number {
    const chase = chaseIn(this.census, cursor, this.geometry);
    this.census.add(TERMS.chase, chase);
    if (!this.geometry.kingsHunt) return 0;
    const { white, black, whiteKings, blackKings } = this.census;
    const hunter = Math.sign(white - black);
    const shortfall = SAFE_PIECES - Math.min(white, black);
    const kings = hunter > 0 ? whiteKings : blackKings;
    if (shortfall <= 0 || kings === 0) return 0;
    const nearness = hunter * chase > 0 ? FAR * kings - hunter * chase : 0;
    return hunter * shortfall * (EXCHANGE_BONUS + CLOSING_BONUS * nearness);
  }

  /** How much of a lead counts. Against a flying king, a small one seldom wins. */
  shareOf(whiteLead: number): number {
    const { census } = this;
    const enemyKings = whiteLead > 0 ? census.blackKings : census.whiteKings;
    if (enemyKings === 0 || !this.geometry.kingHolds) return 1;
    if ((whiteLead > 0 ? census.white : census.black) <= HELD_BY_KING) return 1 / 8;
    const isLevel =
      census.whiteKings === census.blackKings && Math.abs(census.whiteMen - census.blackMen) < 2;
    return isLevel ? 1 / 2 : 1;
  }
}
