import { MAX_EVALUATION } from '../../common/scores.js';
import type { Cursor } from '../../core/index.js';
import { BLACK_KING, BLACK_MAN, type Geometry, WHITE_KING, WHITE_MAN } from './geometry.js';
import { TERM_COUNT, TERMS } from './shape.js';
import { Tally } from './tally.js';
import { countTerms } from './terms.js';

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
const EXCHANGE_BONUS = 40;
/** For each step between a hunting king and the enemy. */
const DISTANCE_PENALTY = 3;

/** A weighted sum of a position's features. Each has two `values`: with a full board, and an empty one. */
export class Evaluator implements Judge {
  readonly tally: Tally;
  /** By term, in the position last evaluated. */
  readonly amounts = new Int32Array(TERM_COUNT);

  constructor(
    readonly geometry: Geometry,
    private readonly values: Float32Array,
  ) {
    this.tally = new Tally(geometry, values);
  }

  /** From 1 with all the pieces on the board to 0 with none. */
  get phase(): number {
    return Math.min(1, this.tally.pieces / this.geometry.firstPieces);
  }

  evaluate(cursor: Cursor): number {
    this.tally.follow(cursor);
    countTerms(cursor, this.geometry, this.tally, this.amounts);
    const lead = this.whiteLead() + this.huntingBonus();
    const score =
      Math.min(MAX_EVALUATION, Math.max(-MAX_EVALUATION, lead * this.shareOf(lead))) | 0;
    return cursor.turn === 'white' ? score : 0 - score;
  }

  /** The sum for the tally and `amounts` as they stand. */
  whiteLead(): number {
    const { values, amounts } = this;
    const { windows, placeSums } = this.tally;
    let opening = placeSums[0]!;
    let ending = placeSums[1]!;
    for (let term = 0; term < TERM_COUNT; term++) {
      opening += amounts[term]! * values[2 * term]!;
      ending += amounts[term]! * values[2 * term + 1]!;
    }
    for (let white = 0, half = windows.length >> 1; white < half; white++) {
      const own = 2 * windows[white]!;
      const other = 2 * windows[half + white]!;
      opening += values[own]! - values[other]!;
      ending += values[own + 1]! - values[other + 1]!;
    }
    return ending + this.phase * (opening - ending);
  }

  /**
   * Short kings win an ending by closing in and exchanging. Self-play is too shallow to learn that.
   * The bonus goes by the hunted side's pieces, so that the hunter cannot earn it by losing its own.
   */
  private huntingBonus(): number {
    if (!this.geometry.kingsHunt) return 0;
    const { counts } = this.tally;
    const white = this.tally.piecesOf(0);
    const black = this.tally.piecesOf(1);
    const hunter = Math.sign(white - black);
    const shortfall = SAFE_PIECES - Math.min(white, black);
    if (shortfall <= 0 || counts[hunter > 0 ? WHITE_KING : BLACK_KING] === 0) return 0;
    const distance = Math.max(0, hunter * this.amounts[TERMS.chase]!);
    return hunter * (EXCHANGE_BONUS * shortfall - DISTANCE_PENALTY * distance);
  }

  /** How much of a lead counts. Against a flying king, a small one seldom wins. */
  shareOf(whiteLead: number): number {
    const { counts } = this.tally;
    const leader = whiteLead > 0 ? 0 : 1;
    const enemyKings = counts[WHITE_KING + 1 - leader]!;
    if (enemyKings === 0 || !this.geometry.kingHolds) return 1;
    if (this.tally.piecesOf(leader) <= HELD_BY_KING) return 1 / 8;
    const isLevel =
      counts[WHITE_KING + leader] === enemyKings &&
      Math.abs(counts[WHITE_MAN]! - counts[BLACK_MAN]!) < 2;
    return isLevel ? 1 / 2 : 1;
  }
}
