import { type Cursor, opponent } from '../core/index.js';
import type { EndgameTables } from '../endgames/index.js';
import type { Budget } from './limits.js';
import type { Line } from './line.js';
import { MoveOrder } from './ordering.js';
import { INFINITE, movedOn, TABLE_WIN, WIN } from './scores.js';
import { AT_LEAST, AT_MOST, TranspositionTable } from './table.js';

/** What the search knows beyond the rules. */
export interface Knowledge {
  /** A whole number within `MAX_EVALUATION`. */
  readonly evaluate: (cursor: Cursor) => number;
  readonly tables: EndgameTables | undefined;
  /** Whether unpromising moves are searched less deeply. */
  readonly reduces: boolean;
}

const MAX_PLY = 250;
/** With this much depth left, or this near the root, the variant's own draw rules are run. */
const EXACT_DEPTH = 5;
const EXACT_PLIES = 2;
/** With so few pieces a quiet move may be the only one that wins, so none is reduced. */
const FEW_PIECES = 4;
/** The evaluation fades over the last plies of a draw count, so that a side that leads makes progress. */
const FADING_PLIES = 40;
const PRUNING_MARGIN = 12;
/**
 * Past the horizon, a choice of 2^n moves costs n of these. Without a limit, a game in which every
 * move is a capture would be searched to its end.
 */
const CHOICES_PAST_HORIZON = 10;

/** Principal variation search. Once the budget is spent, its scores mean nothing. */
export class AlphaBeta {
  /** By ply: the indexes of the best moves from there. */
  private readonly variations: number[][] = [];
  private readonly cursor: Cursor;
  private readonly table: TranspositionTable;
  private readonly order: MoveOrder;

  constructor(
    private readonly line: Line,
    private readonly budget: Budget,
    private readonly knowledge: Knowledge,
  ) {
    this.cursor = line.cursor;
    this.table = new TranspositionTable(budget.tableBits);
    this.order = new MoveOrder(line.cursor);
  }

  /** The best line after the move that was last searched from here, if its score was exact. */
  get continuation(): readonly number[] {
    return this.variations[this.line.ply + 1] ?? [];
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
    const { line } = this;
    line.make(move, depth >= EXACT_DEPTH || line.ply < EXACT_PLIES);
    let score = INFINITE;
    if (reduction > 0) score = this.reply(depth - reduction, alpha, alpha + 1);
    if (score > alpha && !isFirst && beta > alpha + 1) score = this.reply(depth, alpha, alpha + 1);
    if (score > alpha) score = this.reply(depth, alpha, beta);
    line.unmake();
    return score;
  }

  /** Subtracts, since negating would give -0, which V8 cannot hold as an integer. */
  private reply(depth: number, alpha: number, beta: number): number {
    return 0 - this.search(depth, 0 - beta, 0 - alpha);
  }

  private search(depth: number, alpha: number, beta: number): number {
    const { cursor, line } = this;
    if (this.budget.spend()) return 0;
    if (beta > alpha + 1) this.variations[line.ply] = [];
    // Most leaves need no list of moves.
    const count = depth > 0 ? cursor.generate() : 0;
    const known = this.knownScore();
    if (known !== undefined) return known;
    // No line from here can beat a win that has been found nearer the root.
    if (alpha >= WIN - line.ply - 1) return WIN - line.ply - 1;
    if (line.ply >= MAX_PLY || depth < -CHOICES_PAST_HORIZON) return this.evaluate();
    return depth <= 0 ? this.quiesce(depth, alpha, beta) : this.branch(count, depth, alpha, beta);
  }

  private branch(count: number, depth: number, alpha: number, beta: number): number {
    const { cursor, table, order } = this;
    const { ply } = this.line;
    const { hash } = cursor;
    const isPrincipal = beta > alpha + 1;
    const entry = table.find(hash);
    if (entry >= 0 && !isPrincipal) {
      const score = movedOn(table.scoreAt(entry), 0 - ply);
      if (table.proves(entry, depth, score >= beta ? AT_LEAST : AT_MOST)) return score;
    }
    let bestMove = entry >= 0 && table.moveAt(entry) < count ? table.moveAt(entry) : -1;

    const mayReduce =
      this.knowledge.reduces && depth >= 2 && count > 1 && this.countPieces() > FEW_PIECES;
    if (mayReduce && !isPrincipal && depth >= 3 && Math.abs(beta) < TABLE_WIN / 2) {
      // A shallow search that clears beta by a margin is taken on trust.
      const raised = beta + PRUNING_MARGIN * depth;
      const score = this.branch(count, Math.floor(0.4 * depth), raised - 1, raised);
      if (score >= raised) return beta;
    }

    order.begin(ply, count, bestMove);
    // A forced move costs no depth.
    const nextDepth = count === 1 ? depth : depth - 1;
    let best = -INFINITE;
    let bestPlace = -1;
    for (let place = 0; place < count && best < beta; place++) {
      const move = place === 0 && bestMove >= 0 ? bestMove : order.pick(ply, place, count);
      const isQuiet = mayReduce && !cursor.isCapture(move) && !cursor.promotes(move);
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

  /** Plays out the captures, and answers a threat of one at the horizon itself. */
  private quiesce(depth: number, alpha: number, beta: number): number {
    const { cursor } = this;
    const { turn } = cursor;
    const isThreatened = depth === 0 && cursor.canCapture(opponent(turn));
    if (!isThreatened && !cursor.canCapture(turn)) return this.evaluate();
    const count = cursor.generate();
    // Captures are listed first.
    const isForced = isThreatened || cursor.isCapture(count - 1);
    let best = isForced ? -INFINITE : this.evaluate();
    const nextDepth = Math.min(-1, depth - Math.ceil(Math.log2(count)));
    for (
      let move = 0;
      move < count && best < beta && (isForced || cursor.isCapture(move));
      move++
    ) {
      const floor = Math.max(alpha, best);
      const score = this.searchMove(move, nextDepth, floor, beta, true, 0);
      best = Math.max(best, score);
      if (score > floor && beta > alpha + 1) {
        this.variations[this.line.ply] = [move, ...this.continuation];
      }
    }
    return best;
  }

  /** The score, if the game is over or the endgame tables have it. */
  private knownScore(): number | undefined {
    const { cursor, line } = this;
    const outcome = cursor.outcome();
    if (outcome) {
      if (outcome.winner === null || line.isDrawnDespiteWin) return 0;
      return outcome.winner === cursor.turn ? WIN - line.ply : line.ply - WIN;
    }
    if (line.pliesLeft <= 0) return 0;
    const { tables } = this.knowledge;
    const probe = tables && this.countPieces() <= tables.pieces ? tables.probe(cursor) : undefined;
    if (!probe) return cursor.repetitions() > 0 ? 0 : undefined;
    if (probe.result === 'draw') return 0;
    const win = (probe.plies <= line.pliesLeft ? WIN : TABLE_WIN) - line.ply - probe.plies;
    return probe.result === 'win' ? win : -win;
  }

  private evaluate(): number {
    const score = this.knowledge.evaluate(this.cursor);
    const { pliesLeft } = this.line;
    if (pliesLeft >= FADING_PLIES) return score;
    return ((score * (pliesLeft + FADING_PLIES)) / (2 * FADING_PLIES)) | 0;
  }

  private countPieces(): number {
    return this.cursor.count('white') + this.cursor.count('black');
  }
}

/** Late move reductions, in plies. */
function reductionOf(place: number, depth: number, isPrincipal: boolean): number {
  if (place < (isPrincipal ? 3 : 1)) return 0;
  return !isPrincipal && place >= 4 && depth >= 4 ? 2 : 1;
}
