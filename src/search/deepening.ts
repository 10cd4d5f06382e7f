import { type Cursor, Game, type Move, type Position } from '../core/index.js';
import type { EndgameTables } from '../endgames/index.js';
import { AlphaBeta, type Knowledge } from './alpha-beta.js';
import type { Budget } from './limits.js';
import { Line } from './line.js';
import { INFINITE, WIN, winInOf } from './scores.js';
import type { SearchLine, SearchResult } from './types.js';

interface RootMove {
  readonly score: number;
  /** The move's index, and those of the best moves after it. */
  readonly variation: readonly number[];
}

/** Iterative deepening: searches the root's moves ever deeper, and keeps the best few in order. */
export class Deepening {
  private readonly line: Line;
  private readonly alphaBeta: AlphaBeta;
  /** The best first. Only the first `lineCount` have exact scores. */
  private moves: RootMove[] = [];
  private depth = 0;

  constructor(
    private readonly start: Game | Position,
    private readonly budget: Budget,
    private readonly knowledge: Knowledge,
    private readonly lineCount: number,
  ) {
    this.line = new Line(start);
    this.alphaBeta = new AlphaBeta(this.line, budget, knowledge);
  }

  run(onProgress?: (result: SearchResult) => void): SearchResult {
    const { budget, start } = this;
    const { cursor } = this.line;
    const outcome = start instanceof Game ? start.outcome : cursor.outcome();
    if (outcome) {
      const score = outcome.winner === null ? 0 : outcome.winner === cursor.turn ? WIN : -WIN;
      return {
        move: undefined,
        line: [],
        lines: [],
        score,
        winIn: winInOf(score),
        depth: 0,
        nodes: 0,
      };
    }
    const score = this.knowledge.evaluate(cursor);
    this.moves = Array.from({ length: cursor.generate() }, (_, move) => ({
      score,
      variation: [move],
    }));
    while (this.depth < budget.depth && !this.isSolved() && !budget.poll() && this.deepen()) {
      this.depth++;
      onProgress?.(this.result());
    }
    return this.result();
  }

  /** Returns whether it got through all the moves. */
  private deepen(): boolean {
    const { alphaBeta, budget, lineCount } = this;
    const best: RootMove[] = [];
    const rest: RootMove[] = [];
    for (const earlier of this.moves) {
      const move = earlier.variation[0]!;
      const alpha = best[lineCount - 1]?.score ?? -INFINITE;
      const score = alphaBeta.searchMove(move, this.depth, alpha, INFINITE, alpha === -INFINITE, 0);
      if (budget.isSpent) break;
      if (score <= alpha) {
        rest.push(earlier);
        continue;
      }
      best.push({ score, variation: [move, ...alphaBeta.continuation] });
      best.sort((a, b) => b.score - a.score);
      rest.unshift(...best.splice(lineCount));
    }
    // A round that was cut short still counts, once it has been through the best moves of the last.
    if (!budget.isSpent || best.length === lineCount) this.moves = [...best, ...rest];
    return !budget.isSpent;
  }

  /** Whether a deeper search could change nothing. */
  private isSolved(): boolean {
    const { cursor } = this.line;
    const { tables } = this.knowledge;
    if (this.depth > 0 && tables?.probe(cursor)) return true;
    return this.moves
      .slice(0, this.lineCount)
      .every(({ score }) => Math.abs(winInOf(score) ?? Infinity) + 2 <= this.depth);
  }

  private result(): SearchResult {
    const lines = this.moves.slice(0, this.lineCount).map(({ score, variation }): SearchLine => {
      const winIn = winInOf(score);
      const line = movesOf(this.line.cursor, variation, winIn ? this.knowledge.tables : undefined);
      return { move: line[0]!, score, winIn, line };
    });
    return { ...lines[0]!, lines, depth: this.depth, nodes: this.budget.nodes };
  }
}

/** With `tables`, a line that ends in them is played out. */
function movesOf(cursor: Cursor, variation: readonly number[], tables?: EndgameTables): Move[] {
  const moves = variation.map((index) => {
    cursor.generate();
    const move = cursor.toMove(index);
    cursor.make(index);
    return move;
  });
  let position = cursor.toPosition();
  for (let left = variation.length; left > 0; left--) cursor.unmake();
  for (let left = tables?.probe(position)?.plies ?? 0; left > 0; left--) {
    const [move] = tables!.bestMoves(position);
    moves.push(move!);
    position = position.after(move!);
  }
  return moves;
}
