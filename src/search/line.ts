import { TABLE_WIN, WIN } from '../common/scores.js';
import { Cursor, Game, GameCursor, type Position } from '../core/index.js';
import type { EndgameTables } from '../endgames/index.js';
import { isTooComplex } from '../plumbing/too-complex.js';
import type { Judge } from './evaluation/evaluator.js';
import type { Budget } from './limits.js';

/** What the search knows beyond the rules. */
export interface Knowledge {
  readonly judge: Judge;
  readonly tables: EndgameTables | undefined;
}

/** In place of a score, where only a search can tell. */
export const UNKNOWN = 2 * WIN;
/** In place of a number of moves. */
export const TOO_COMPLEX = -1;

/** The evaluation fades over the last plies of a draw count, so that a side that leads makes progress. */
const FADING_PLIES = 40;
const NO_DEADLINE = 1_000_000;
/** Past this length, each further jump is taken to double the work of listing a position's captures. */
const CHEAP_JUMPS = 5;
const MAX_DOUBLINGS = 16;

/** The line that the search is on, and what is known of its last position without searching. */
export class Line {
  readonly cursor: Cursor;
  private readonly draws: GameCursor | undefined;
  private readonly judge: Judge;
  private readonly tables: EndgameTables | undefined;
  /** The root's nearest count is taken to run on until a capture or a move by a man. */
  private readonly deadline: number;
  private progressPly = NO_DEADLINE;
  private readonly victims = new Uint16Array(256);

  constructor(
    start: Game | Position,
    { judge, tables }: Knowledge,
    private readonly budget: Budget,
  ) {
    this.draws = start instanceof Game ? new GameCursor(start) : undefined;
    this.cursor = this.draws ?? new Cursor(start as Position);
    this.judge = judge;
    this.tables = tables;
    this.deadline = Math.min(NO_DEADLINE, this.pliesLeft) | 0;
  }

  /** Until the nearest count that is running draws. */
  get pliesLeft(): number {
    return this.draws?.pliesLeft ?? Infinity;
  }

  get pieces(): number {
    return this.cursor.count('white') + this.cursor.count('black');
  }

  /** Lists the moves, and charges the budget for long captures. */
  generate(): number {
    const { cursor } = this;
    try {
      const count = cursor.generate();
      // Captures are listed first.
      const jumps = count > 0 && cursor.isCapture(0) ? cursor.victims(0, this.victims) : 0;
      if (jumps > CHEAP_JUMPS) {
        this.budget.charge(count + 2 ** Math.min(MAX_DOUBLINGS, jumps - CHEAP_JUMPS));
      }
      return count;
    } catch (error) {
      if (!isTooComplex(error)) throw error;
      this.budget.charge(2 ** (MAX_DOUBLINGS + 2));
      return TOO_COMPLEX;
    }
  }

  make(move: number): void {
    const { cursor } = this;
    const ply = cursor.depth;
    if (ply <= this.progressPly && this.deadline - ply <= FADING_PLIES) {
      const isProgress =
        cursor.isCapture(move) || cursor.pieceAt(cursor.from(move))!.kind === 'man';
      this.progressPly = isProgress ? ply : NO_DEADLINE;
    }
    cursor.make(move);
  }

  /** The score if the game is over, or the endgame tables settle it; or else `UNKNOWN`. */
  knownScore(): number {
    const { cursor } = this;
    const ply = cursor.depth;
    const outcome = cursor.outcome();
    if (outcome) {
      if (outcome.winner === null) return 0;
      return outcome.winner === cursor.turn ? WIN - ply : ply - WIN;
    }
    const probe = this.probe();
    if (probe?.result === 'draw' || cursor.repetitions() > 0) return 0;
    if (!probe || probe.plies > (this.draws?.safePlies ?? Infinity)) return UNKNOWN;
    return (probe.result === 'win' ? 1 : -1) * (WIN - ply - probe.plies);
  }

  evaluate(): number {
    const { cursor } = this;
    const probe = this.probe();
    if (probe?.plies !== undefined) {
      return (probe.result === 'win' ? 1 : -1) * (TABLE_WIN - cursor.depth - probe.plies);
    }
    const score = this.judge.evaluate(cursor);
    const pliesLeft = this.deadline - cursor.depth;
    if (pliesLeft >= FADING_PLIES || this.progressPly < cursor.depth) return score;
    return ((score * Math.max(0, pliesLeft + FADING_PLIES)) / (2 * FADING_PLIES)) | 0;
  }

  probe(): ReturnType<EndgameTables['probe']> {
    const { tables } = this;
    return tables && this.pieces <= tables.pieces ? tables.probe(this.cursor) : undefined;
  }
}
