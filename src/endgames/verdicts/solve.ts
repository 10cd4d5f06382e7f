import { checkSameVariant, checkStart, checkTables } from '../../common/arguments.js';
import { Game, type Move, type Position } from '../../core/index.js';
import {
  checkFunction,
  checkOptions,
  checkPositive,
  checkSignal,
  wholeNumber,
} from '../../plumbing/checks.js';
import type { EndgameTables } from '../tables.js';
import { Budget, type SolveOptions } from './budget.js';
import type { Side } from './graph.js';
import { build, plansFor, type Tables, TRIAL } from './own-tables.js';
import { type Finding, Prover } from './prover.js';

/** What best play gives the side to move. All but `unknown` are proved. */
export type SolveResult = 'win' | 'loss' | 'draw' | 'unknown';

/** What one legal move gives the side that plays it. */
export interface SolvedMove {
  /** The move. */
  readonly move: Move;
  /** Its result, with best play after it. */
  readonly result: SolveResult;
  /** Only with `unknown`, where half is proved: the result that the move cannot have. */
  readonly ruledOut?: 'win' | 'loss';
}

/** What {@link solve} returns. */
export interface Verdict {
  /** For the side to move. */
  readonly result: SolveResult;
  /** Only with `unknown`, where half is proved: the result that the side to move cannot have. */
  readonly ruledOut?: 'win' | 'loss';
  /**
   * Play that shows the result; empty if that is `unknown`. A win or a loss is played to the end,
   * though not always by the shortest way.
   */
  readonly line: readonly Move[];
  /** Every legal move, in the order of `legalMoves()`. */
  readonly moves: readonly SolvedMove[];
  /** The work that it took. */
  readonly nodes: number;
}

/**
 * Proves who wins, under the game's own win and draw rules, with its counts and repetitions as they
 * stand. A draw that could be claimed counts as one. What the budget does not settle is `unknown`.
 *
 * @example
 * ```ts
 * import { Game, russian } from 'draughtskit';
 * import { solve } from 'draughtskit/endgames';
 *
 * solve(new Game(russian, { fen: 'W:WKh8,Kd8,Kf8:BKa7:H20' })).result; // => 'draw'
 * ```
 */
export function solve(start: Game | Position, options: SolveOptions = {}): Verdict {
  checkStart(start);
  checkOptions('options', options, {
    tables: checkTables,
    nodes: wholeNumber(1),
    maxBytes: checkPositive,
    signal: checkSignal,
    onProgress: checkFunction,
  });
  const { tables } = options;
  if (tables) checkSameVariant(start.variant, 'options.tables', tables.variant);
  // A copy, since `onProgress` could play on in the caller's game.
  const game = start instanceof Game ? start.clone() : new Game(start.variant, { position: start });
  if (game.outcome) return { result: resultOfEnded(game), line: [], moves: [], nodes: 0 };

  const budget = new Budget(options);
  let legal: readonly Move[] = [];
  budget.attempt(() => (legal = game.legalMoves()));
  const findings = legal.map((): Finding => ({ wins: [undefined, undefined], line: [] }));
  if (legal.length > 0) prove(game, findings, tables, budget);

  const moves = legal.map((move, index) => ({ move, ...resultOf(findings[index]!.wins) }));
  const nodes = Math.ceil(budget.nodes);
  if (game.canClaimDraw) return { result: 'draw', line: [], moves, nodes };
  const best = resultOf(bestOf(findings));
  const { result } = best;
  const lines = findings
    .filter((_, index) => moves[index]!.result === result)
    .map(({ line }) => line)
    .sort((a, b) => (result === 'loss' ? b.length - a.length : a.length - b.length));
  return { ...best, line: lines[0] ?? [], moves, nodes };
}

/** Searches, and starts again with better tables whenever those have become worth their cost. */
function prove(
  game: Game,
  findings: readonly Finding[],
  given: EndgameTables | undefined,
  budget: Budget,
): void {
  const tables: Tables[] = given ? [given] : [];
  const search = (until: number): void => {
    const { bytesLeft } = budget;
    new Prover(game, findings, tables, budget).run(until);
    budget.bytesLeft = bytesLeft;
  };
  for (const plan of plansFor(game.position, given, budget)) {
    search(budget.nodes + TRIAL * plan.nodes);
    if (!findings.some(({ wins }) => wins.includes(undefined))) return;
    budget.attempt(() => {
      const built = build(game.variant, plan, budget);
      if (built) tables.push(built);
    });
  }
  search(budget.total);
}

function resultOfEnded({ outcome, turn }: Game): SolveResult {
  if (outcome!.winner) return outcome!.winner === turn ? 'win' : 'loss';
  return outcome!.reason === 'aborted' ? 'unknown' : 'draw';
}

function resultOf([wins, loses]: Finding['wins']): Omit<SolvedMove, 'move'> {
  if (wins) return { result: 'win' };
  if (loses) return { result: 'loss' };
  if (wins === false && loses === false) return { result: 'draw' };
  if (wins === undefined && loses === undefined) return { result: 'unknown' };
  return { result: 'unknown', ruledOut: wins === false ? 'win' : 'loss' };
}

/** One win decides for the mover, and one move that does not lose. Anything else takes every move. */
function bestOf(findings: readonly Finding[]): Finding['wins'] {
  const bySide = (side: Side, decisive: boolean): boolean | undefined => {
    const answers = findings.map(({ wins }) => wins[side]);
    if (answers.includes(decisive)) return decisive;
    return answers.length === 0 || answers.includes(undefined) ? undefined : !decisive;
  };
  return [bySide(0, true), bySide(1, false)];
}
