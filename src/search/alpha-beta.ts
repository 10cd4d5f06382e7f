import { INFINITE, MAX_EVALUATION, movedOn, SURE_WIN, WIN } from '../common/scores.js';
import { type Cursor, opponent } from '../core/index.js';
import type { Budget } from './limits.js';
import { type Line, TOO_COMPLEX, UNKNOWN } from './line.js';
import type { Memory } from './memory.js';
import type { MoveOrder } from './ordering.js';
import { AT_LEAST, AT_MOST, NO_MOVE, type TranspositionTable } from './table.js';

const MAX_PLY = 250;
/** With so few pieces a quiet move may be the only one that wins, so none is reduced. */
const FEW_PIECES = 4;
/** Likewise, nothing is pruned in an ending of so few. */
const ENDING_PIECES = 6;
/** Nor nearer the root than this, where it would hide a win in two moves. */
const MIN_PRUNING_PLY = 3;
const MAX_PRUNING_DEPTH = 5;
/** For each ply that is left. */
const PRUNING_MARGIN = 15;
/**
 * Past the horizon, a choice of 2^n moves costs n of these. Without a limit, a game in which every
 * move is a capture would be searched to its end.
 */
const CHOICES_PAST_HORIZON = 10;

/** Principal variation search. Once the budget is spent, its scores mean nothing. */
export class AlphaBeta {
  /** By ply: the indexes of the best moves from there. */
  private readonly variations: (readonly number[])[] = [];
  private readonly cursor: Cursor;
  private readonly table: TranspositionTable;
  private readonly order: MoveOrder;

  constructor(
    private readonly line: Line,
    private readonly budget: Budget,
    { table, order }: Memory,
  ) {
    this.cursor = line.cursor;
    this.table = table;
    this.order = order;
    table.begin();
  }

  /** The best line after the move that was last searched from here, if its score was exact. */
  get continuation(): readonly number[] {
    return this.variations[this.cursor.depth + 1] ?? [];
  }

  /**
   * The score of a listed move, with `depth` plies left after it. Unless it is the `first`, it is
   * tried with a null window, and less deeply by `reduction`, before it is searched in full.
   */
  searchMove(
    move: number,
    depth: number,
    alpha: number,
    beta: number,
    isFirst: boolean,
    reduction: number,
  ): number {
    this.line.make(move);
    let score = INFINITE;
    if (reduction > 0) score = this.reply(depth - reduction, alpha, alpha + 1);
    if (score > alpha && !isFirst && beta > alpha + 1) score = this.reply(depth, alpha, alpha + 1);
    if (score > alpha) score = this.reply(depth, alpha, beta);
    this.cursor.unmake();
    return score;
  }

  /** Subtracts, since negating would give -0, which V8 cannot hold as an integer. */
  private reply(depth: number, alpha: number, beta: number): number {
    return 0 - this.search(depth, 0 - beta, 0 - alpha);
  }

  private search(depth: number, alpha: number, beta: number): number {
    const { cursor, line } = this;
    if (this.budget.spend()) return 0;
    const ply = cursor.depth;
    if (beta > alpha + 1) this.variations[ply] = [];
    // Most quiet positions need no list of moves.
    const count = cursor.canCapture(cursor.turn) ? line.generate() : 0;
    // Whoever has so many captures is likely to win, but nothing is claimed.
    if (count === TOO_COMPLEX) return MAX_EVALUATION;
    const known = line.knownScore();
    if (known !== UNKNOWN) return known;
    // No line from here can beat a win that has been found nearer the root.
    if (alpha >= WIN - ply - 1) return WIN - ply - 1;
    if (ply >= MAX_PLY || depth < -CHOICES_PAST_HORIZON) return line.evaluate();
    if (depth > 0) {
      const assured = count > 0 || beta > alpha + 1 ? -INFINITE : this.assuredScore(depth, beta);
      return assured >= beta ? assured : this.branch(count || line.generate(), depth, alpha, beta);
    }
    if (count > 0) return this.quiesce(count, depth, alpha, beta);
    // A threat at the horizon itself is answered.
    const isThreatened = depth === 0 && cursor.canCapture(opponent(cursor.turn));
    return isThreatened ? this.branch(line.generate(), 0, alpha, beta) : line.evaluate();
  }

  private branch(count: number, depth: number, alpha: number, beta: number): number {
    const { cursor, table, order } = this;
    const { hash, depth: ply } = cursor;
    const isPrincipal = beta > alpha + 1;
    const entry = table.find(hash);
    let bestMove = NO_MOVE;
    if (entry >= 0) {
      const score = movedOn(table.scoreAt(entry), 0 - ply);
      const isProven =
        !isPrincipal && table.proves(entry, depth, score >= beta ? AT_LEAST : AT_MOST);
      if (isProven && this.holdsHere(entry)) return score;
      bestMove = table.moveAt(entry);
    }

    const mayReduce = depth >= 2 && count > 1 && this.line.pieces > FEW_PIECES;
    const hasHint = bestMove < count && bestMove !== NO_MOVE;
    if (count > 1) order.begin(cursor, count, hasHint ? bestMove : -1);
    // A forced move costs no depth.
    const nextDepth = count === 1 && depth > 0 ? depth : depth - 1;
    let best = -INFINITE;
    let bestPlace = -1;
    for (let place = 0; place < count && best < beta; place++) {
      const move =
        count === 1 ? 0 : place === 0 && hasHint ? bestMove : order.pick(ply, place, count);
      const isQuiet = mayReduce && place > 0 && !cursor.isCapture(move) && !cursor.promotes(move);
      const reduction = isQuiet ? reductionOf(place, depth, isPrincipal) : 0;
      const floor = Math.max(alpha, best);
      const score = this.searchMove(move, nextDepth, floor, beta, place === 0, reduction);
      best = Math.max(best, score);
      if (score > floor) {
        bestMove = move;
        bestPlace = place;
        if (isPrincipal) this.variations[ply] = [move, ...this.continuation];
      }
    }
    if (this.budget.isSpent) return 0;
    if (bestPlace >= 0 && count > 1) order.reward(ply, bestPlace);
    const bound = (best > alpha ? AT_LEAST : 0) + (best < beta ? AT_MOST : 0);
    table.store(hash, depth, movedOn(best, ply), bound, bestMove);
    return best;
  }

  /**
   * Reverse futility pruning: near the horizon, a quiet position is taken to be worth its evaluation
   * less a margin. A combination is still found, since it leaves the defender no quiet position.
   */
  private assuredScore(depth: number, beta: number): number {
    const { cursor, line } = this;
    const isNear = depth <= MAX_PRUNING_DEPTH && Math.abs(beta) < MAX_EVALUATION / 2;
    if (!isNear || cursor.depth < MIN_PRUNING_PLY || line.pieces <= ENDING_PIECES) return -INFINITE;
    const score = line.evaluate() - PRUNING_MARGIN * depth;
    return score >= beta && !cursor.canCapture(opponent(cursor.turn)) ? score : -INFINITE;
  }

  /** Draws depend on the way to a position, and a win that was found by another may come too late. */
  private holdsHere(entry: number): boolean {
    const size = Math.abs(this.table.scoreAt(entry));
    if (size > 0 && size <= SURE_WIN) return true;
    return this.table.isFromThisSearch(entry) && (size === 0 || WIN - size <= this.line.pliesLeft);
  }

  /** Plays out the captures, which are listed first. */
  private quiesce(count: number, depth: number, alpha: number, beta: number): number {
    const { cursor } = this;
    let best = cursor.isCapture(count - 1) ? -INFINITE : this.line.evaluate();
    const nextDepth = Math.min(-1, depth - (32 - Math.clz32(count - 1)));
    for (let move = 0; move < count && best < beta && cursor.isCapture(move); move++) {
      const floor = Math.max(alpha, best);
      const score = this.searchMove(move, nextDepth, floor, beta, true, 0);
      best = Math.max(best, score);
      if (score > floor && beta > alpha + 1) {
        this.variations[cursor.depth] = [move, ...this.continuation];
      }
    }
    return best;
  }
}

/** Late move reductions, in plies. */
function reductionOf(place: number, depth: number, isPrincipal: boolean): number {
  if (place < (isPrincipal ? 3 : 1)) return 0;
  return !isPrincipal && place >= 4 && depth >= 4 ? 2 : 1;
}
