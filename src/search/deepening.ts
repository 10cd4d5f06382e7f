import { INFINITE, MAX_EVALUATION, WIN, winInOf } from '../common/scores.js';
import { Game, type Move, type Position } from '../core/index.js';
import { AlphaBeta } from './alpha-beta.js';
import type { Budget } from './limits.js';
import { type Knowledge, Line } from './line.js';
import type { Memory } from './memory.js';
import type { SearchLine, SearchResult } from './types.js';

interface RootMove {
  /** Exact for the best moves; for the rest, the most that it can be. */
  readonly score: number;
  /** The move's index, and those of the best moves after it. */
  readonly variation: readonly number[];
}

function isLost({ score }: RootMove): boolean {
  return score < -MAX_EVALUATION;
}

/** What is asked of a search, besides when to stop. */
export interface Task {
  readonly lines?: number | undefined;
  /** Some of the position's own legal moves. */
  readonly moves?: readonly Move[] | undefined;
  readonly onProgress?: ((result: SearchResult) => void) | undefined;
}

/** The best move's score is first sought this near to the last depth's. */
const ASPIRATION = 20;
const FIRST_ASPIRING_DEPTH = 4;

/** Iterative deepening: searches the root's moves ever deeper, and keeps the best few in order. */
export class Deepening {
  private readonly position: Position;
  private readonly line: Line;
  private readonly alphaBeta: AlphaBeta;
  /** The best `lineCount` first. */
  private moves: RootMove[] = [];
  private lineCount = 1;
  private depth = 0;

  constructor(
    private readonly start: Game | Position,
    private readonly budget: Budget,
    private readonly knowledge: Knowledge,
    memory: Memory,
  ) {
    this.position = start instanceof Game ? start.position : start;
    this.line = new Line(start, knowledge, budget);
    this.alphaBeta = new AlphaBeta(this.line, budget, memory);
  }

  run({ lines = 1, moves, onProgress }: Task = {}): SearchResult {
    const { budget, line, start } = this;
    const cursor = line.cursorAt(line.root);
    const outcome = start instanceof Game ? start.outcome : cursor.outcome();
    if (outcome) {
      const score = outcome.winner === null ? 0 : outcome.winner === start.turn ? WIN : -WIN;
      const winIn = winInOf(score);
      return { move: undefined, line: [], lines: [], score, winIn, depth: 0, nodes: 0 };
    }
    this.lineCount = lines;
    cursor.generate();
    const score = this.knowledge.judge.evaluate(cursor);
    this.moves = this.position
      .legalMoves()
      .flatMap((move, index) =>
        moves?.includes(move) === false ? [] : { score, variation: [index] },
      );
    while (this.depth < budget.depth && !this.isSolved() && budget.allowsMore && this.deepen()) {
      this.depth++;
      onProgress?.(this.result());
    }
    return this.result();
  }

  /** Returns whether it got through all the moves. */
  private deepen(): boolean {
    const { alphaBeta, budget, lineCount } = this;
    const { root } = this.line;
    const best: RootMove[] = [];
    const rest: RootMove[] = [];
    for (const earlier of this.moves) {
      const move = earlier.variation[0]!;
      const alpha = best[lineCount - 1]?.score ?? -INFINITE;
      const score =
        alpha === -INFINITE
          ? this.searchAround(move, earlier.score)
          : alphaBeta.searchMove(root, move, this.depth, alpha, INFINITE, false, 0);
      if (budget.isSpent) break;
      if (score <= alpha) {
        rest.push({ score, variation: [move] });
        continue;
      }
      best.push({ score, variation: [move, ...root.child.variation] });
      best.sort((a, b) => b.score - a.score);
      rest.unshift(...best.splice(lineCount));
    }
    if (budget.isSpent) this.salvage(best, best.length + rest.length);
    else this.moves = [...best, ...rest];
    return !budget.isSpent;
  }

  /**
   * A round that was cut short still counts, once it has been through the best moves of the last.
   * But if those now lose, the position need not: a move that it did not reach may hold.
   */
  private salvage(best: RootMove[], reached: number): void {
    if (best.length < this.lineCount) return;
    if (!best.some(isLost)) {
      this.moves = best;
    } else if (this.lineCount === 1) {
      const hope = this.moves.slice(reached).find((move) => !isLost(move));
      if (hope) this.moves = [hope];
    }
  }

  /** A move's exact score, by ever wider windows round a guess. */
  private searchAround(move: number, guess: number): number {
    const isAspiring = this.depth >= FIRST_ASPIRING_DEPTH;
    for (let margin = isAspiring ? ASPIRATION : INFINITE; ; margin *= 4) {
      const isWide = margin > 16 * ASPIRATION || Math.abs(guess) >= MAX_EVALUATION;
      const [alpha, beta] = isWide ? [-INFINITE, INFINITE] : [guess - margin, guess + margin];
      guess = this.alphaBeta.searchMove(this.line.root, move, this.depth, alpha, beta, true, 0);
      if (this.budget.isSpent || (guess > alpha && guess < beta)) return guess;
    }
  }

  /** Whether a deeper search could change nothing, or would only waste the clock. */
  private isSolved(): boolean {
    if (this.depth === 0) return false;
    if (this.moves.length === 1 && this.budget.limits.clock) return true;
    const probe = this.line.probe(this.line.root);
    return this.moves.slice(0, this.lineCount).every(({ score }) => {
      const plies = Math.abs(winInOf(score) ?? Infinity);
      if (probe?.result === 'draw' && score === 0) return true;
      return plies + 2 <= this.depth || (probe !== undefined && plies < Infinity);
    });
  }

  private result(): SearchResult {
    const lines = this.moves.slice(0, this.lineCount).map(({ score, variation }): SearchLine => {
      const winIn = winInOf(score);
      const line = this.movesOf(variation, Math.abs(winIn ?? 0));
      return { move: line[0]!, score, winIn, line };
    });
    return { ...lines[0]!, lines, depth: this.depth, nodes: this.budget.nodes };
  }

  /** A line that ends in the tables is played out, to so many plies. */
  private movesOf(variation: readonly number[], plies: number): Move[] {
    const moves: Move[] = [];
    for (let { position } = this; moves.length < Math.max(variation.length, plies);) {
      const index = variation[moves.length];
      const move =
        index === undefined
          ? this.knowledge.tables!.bestMoves(position)[0]
          : position.legalMoves()[index];
      moves.push(move!);
      position = position.after(move!);
    }
    return moves;
  }
}
