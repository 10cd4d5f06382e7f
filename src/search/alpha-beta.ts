import { INFINITE, MAX_EVALUATION, movedOn, SURE_WIN, WIN } from '../common/scores.js';
import { isPlainStep, victimCountOf } from '../core/internal.js';
import type { Budget } from './limits.js';
import { type Line, TOO_COMPLEX, UNKNOWN } from './line.js';
import type { Memory } from './memory.js';
import type { Node } from './node.js';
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

const NO_MOVES: readonly number[] = [];

/** Principal variation search. Once the budget is spent, its scores mean nothing. */
export class AlphaBeta {
  private readonly table: TranspositionTable;
  private readonly order: MoveOrder;

  constructor(
    private readonly line: Line,
    private readonly budget: Budget,
    { table, order }: Memory,
  ) {
    this.table = table;
    this.order = order;
    table.begin();
  }

  /**
   * The score of a listed move, with `depth` plies left after it. Unless it is the `first`, it is
   * tried with a null window, and less deeply by `reduction`, before it is searched in full.
   */
  searchMove(
    node: Node,
    move: number,
    depth: number,
    alpha: number,
    beta: number,
    isFirst: boolean,
    reduction: number,
  ): number {
    const child = this.line.make(node, move);
    let score = INFINITE;
    // These subtract, since negating would give -0, which V8 cannot hold as an integer.
    if (reduction > 0) score = 0 - this.search(child, depth - reduction, -1 - alpha, 0 - alpha);
    if (score > alpha && !isFirst && beta > alpha + 1) {
      score = 0 - this.search(child, depth, -1 - alpha, 0 - alpha);
    }
    return score > alpha ? 0 - this.search(child, depth, 0 - beta, 0 - alpha) : score;
  }

  private search(node: Node, depth: number, alpha: number, beta: number): number {
    const { line } = this;
    if (this.budget.spend()) return 0;
    const isPrincipal = beta > alpha + 1;
    if (isPrincipal) node.variation = NO_MOVES;
    const known = line.knownScore(node);
    if (known !== UNKNOWN) return known;
    // No line from here can beat a win that has been found nearer the root.
    if (alpha >= WIN - node.depth - 1) return WIN - node.depth - 1;
    if (depth > 0 && node.depth < MAX_PLY) {
      const assured = isPrincipal ? -INFINITE : this.assuredScore(node, depth, beta);
      return assured >= beta ? assured : this.branch(node, depth, alpha, beta);
    }
    const isLoud = line.canCapture(node);
    // A threat at the horizon itself is answered.
    const goesOn = isLoud ? depth >= -CHOICES_PAST_HORIZON : depth === 0 && line.isThreatened(node);
    if (!goesOn || node.depth >= MAX_PLY) return line.evaluate(node);
    return this.quiesce(node, depth, alpha, beta, isLoud);
  }

  private branch(node: Node, depth: number, alpha: number, beta: number): number {
    const { line, table, order } = this;
    const isPrincipal = beta > alpha + 1;
    const { sum: key, chain: lock } = line.hashOf(node);
    const entry = table.find(key, lock);
    let bestMove = NO_MOVE;
    if (entry >= 0) {
      const score = movedOn(table.scoreAt(entry), 0 - node.depth);
      const isProven =
        !isPrincipal && table.proves(entry, depth, score >= beta ? AT_LEAST : AT_MOST);
      if (isProven && this.holdsAt(node, entry)) return score;
      bestMove = table.moveAt(entry);
    }

    const count = line.generate(node);
    if (count <= 0) return this.scoreWithNoList(node, count);
    const { codes } = node.list;
    const mayReduce = depth >= 2 && node.pieces > FEW_PIECES;
    const hint = count === 1 ? 0 : bestMove < count && bestMove !== NO_MOVE ? bestMove : -1;
    // A forced move costs no depth.
    const nextDepth = count === 1 ? depth : depth - 1;
    let best = -INFINITE;
    let bestPlace = -1;
    for (let place = 0; place < count && best < beta; place++) {
      const move = order.pick(node, place, hint);
      const reduction =
        mayReduce && isPlainStep(codes[move]!) ? reductionOf(place, depth, isPrincipal) : 0;
      const floor = Math.max(alpha, best);
      const score = this.searchMove(node, move, nextDepth, floor, beta, place === 0, reduction);
      best = Math.max(best, score);
      if (score > floor) {
        bestMove = move;
        bestPlace = place;
        if (isPrincipal) node.variation = [move, ...node.child.variation];
      }
    }
    if (this.budget.isSpent) return 0;
    if (bestPlace >= 0 && count > 1) order.reward(node, bestPlace);
    const bound = (best > alpha ? AT_LEAST : 0) + (best < beta ? AT_MOST : 0);
    table.store(key, lock, depth, movedOn(best, node.depth), bound, bestMove);
    return best;
  }

  /** Past the horizon: plays out the captures, which are listed first, or else answers a threat. */
  private quiesce(node: Node, depth: number, alpha: number, beta: number, isLoud: boolean): number {
    const count = this.line.generate(node);
    if (count <= 0) return this.scoreWithNoList(node, count);
    const { codes } = node.list;
    const mayDecline = isLoud && victimCountOf(codes[count - 1]!) === 0;
    let best = mayDecline ? this.line.evaluate(node) : -INFINITE;
    const nextDepth = isLoud ? Math.min(-1, depth - (32 - Math.clz32(count - 1))) : -1;
    for (let move = 0; move < count && best < beta; move++) {
      if (mayDecline && victimCountOf(codes[move]!) === 0) break;
      const floor = Math.max(alpha, best);
      const child = this.line.make(node, move);
      const score = 0 - this.search(child, nextDepth, 0 - beta, 0 - floor);
      best = Math.max(best, score);
      if (score > floor && beta > alpha + 1) node.variation = [move, ...child.variation];
    }
    return best;
  }

  /** Whoever has too many captures to list is likely to win, but nothing is claimed. */
  private scoreWithNoList(node: Node, count: number): number {
    return count === TOO_COMPLEX ? MAX_EVALUATION : this.line.finalScore(node);
  }

  /**
   * Reverse futility pruning: near the horizon, a quiet position is taken to be worth its evaluation
   * less a margin. A combination is still found, since it leaves the defender no quiet position.
   */
  private assuredScore(node: Node, depth: number, beta: number): number {
    const { line } = this;
    const isNear = depth <= MAX_PRUNING_DEPTH && Math.abs(beta) < MAX_EVALUATION / 2;
    if (!isNear || node.depth < MIN_PRUNING_PLY || node.pieces <= ENDING_PIECES) return -INFINITE;
    if (line.canCapture(node)) return -INFINITE;
    const score = line.evaluate(node) - PRUNING_MARGIN * depth;
    return score >= beta && !line.isThreatened(node) ? score : -INFINITE;
  }

  /** Draws depend on the way to a position, and a win that was found by another may come too late. */
  private holdsAt(node: Node, entry: number): boolean {
    const size = Math.abs(this.table.scoreAt(entry));
    if (size > 0 && size <= SURE_WIN) return true;
    if (!this.table.isFromThisSearch(entry)) return false;
    return size === 0 || WIN - size <= this.line.pliesLeft(node);
  }
}

/** Late move reductions, in plies. */
function reductionOf(place: number, depth: number, isPrincipal: boolean): number {
  if (place < (isPrincipal ? 3 : 1)) return 0;
  return !isPrincipal && place >= 4 && depth >= 4 ? 2 : 1;
}
