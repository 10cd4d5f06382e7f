import type { Game, Move } from '../../core/index.js';
import type { Budget } from './budget.js';
import { drawStatesOf } from './draw-states.js';
import { NEVER, OPEN, otherThan, ROOT, type Side, SIDES } from './graph.js';
import { drawnLine, wonLine } from './lines.js';
import type { Tables } from './own-tables.js';
import { PositionGraph } from './position-graph.js';
import { Referee } from './referee.js';
import { Replay } from './replay.js';
import { Search } from './search.js';
import { StateGraph } from './state-graph.js';

/** What has been proved about one move from the root. */
export interface Finding {
  /** By side: whether it can force a win after the move, once that is known. */
  readonly wins: [boolean | undefined, boolean | undefined];
  /** Once both are known: a line that starts with the move. */
  line: Move[];
}

/** Whether a side can force a win after a move from the root. */
interface Question {
  readonly move: number;
  readonly attacker: Side;
  /** The first graph whose win has not failed in a replay. */
  level: number;
}

/** The nodes that each question gets in the first round. Every round doubles them. */
const FIRST_TURN = 100;
/** A replay starts afresh each time, and so gets this many turns at once. */
const REPLAY_TURNS = 4;
/** A count with no more plies left than this may well decide the game. */
const NEAR_PLIES = 24;

/**
 * Asks of each move, and for each side, whether that side can force a win. It has three graphs of
 * the game, each with more draw rules and fewer transpositions than the last: positions alone; all
 * rules but repetition; and all rules.
 *
 * Why it is never wrong: a graph's node holds all that the graph's own rules depend on, so no value
 * depends on the way to a node. A draw rule can only take a win away, so a side that cannot win in
 * any one graph cannot win the game. A win in a graph, or in tables, is only a plan: it counts once
 * `Replay` has held it against every defence under all the rules. If it fails, the next graph is asked.
 */
export class Prover {
  private readonly positions: PositionGraph;
  private readonly referee: Referee;
  private readonly searches: readonly Search[];
  private readonly isCountNear: boolean;
  private questions: Question[];
  private isRootTooComplex = false;

  /** It adds to `findings`, which has one for each legal move. */
  constructor(
    private readonly game: Game,
    private readonly findings: readonly Finding[],
    tables: readonly Tables[],
    private readonly budget: Budget,
  ) {
    const draws = drawStatesOf(game);
    const others = draws.filter(({ kind }) => kind !== 'repetition');
    const repetitions = Math.min(...draws.map(({ times }) => times ?? Infinity));
    const positions = (this.positions = new PositionGraph(game, repetitions, tables, budget));
    this.referee = new Referee(others, positions, budget);
    this.searches = [
      positions,
      new StateGraph(positions, this.referee, budget),
      new StateGraph(positions, new Referee(draws, positions, budget), budget),
    ].map((graph) => new Search(graph, budget));
    this.isCountNear = others.some(({ kind, rule, state }) => {
      const pliesLeft = rule.pliesLeft?.(state);
      return pliesLeft === undefined ? kind === 'own' : pliesLeft <= NEAR_PLIES;
    });
    this.questions = findings.flatMap((_, move) =>
      SIDES.map((attacker) => ({ move, attacker, level: 0 })),
    );
  }

  /** Gives the open questions equal turns, until the budget has counted so many nodes in all. */
  run(until: number): void {
    const { budget, searches } = this;
    budget.startTurn(0);
    const isListed = budget.attempt(() => {
      for (const { graph } of searches) graph.expand(ROOT);
    });
    if (!isListed) return;
    for (let turn = FIRST_TURN; budget.nodes < until && !budget.isSpent; turn *= 2) {
      const open = this.questions.filter((question) => this.isOpen(question));
      if (open.length === 0) return;
      const share = Math.max(FIRST_TURN, Math.min(turn, (until - budget.nodes) / open.length / 2));
      this.isRootTooComplex ||= !budget.attempt(() => {
        this.searchRoot(open, share * open.length);
      });
      // A win that is waiting for its replay goes first.
      open.sort((a, b) => this.valueOf(a, a.level) - this.valueOf(b, b.level));
      this.questions = open.filter((question) =>
        budget.attempt(() => {
          this.work(question, share);
        }),
      );
    }
    // One question's last turn may have ruled out an earlier question.
    for (const question of this.questions) {
      if (this.isRuledOut(question)) {
        budget.attempt(() => {
          this.work(question, 0);
        });
      }
    }
  }

  private isOpen({ move, attacker }: Question): boolean {
    return this.findings[move]!.wins[attacker] === undefined;
  }

  /** Until a move is known to win, one search of them all goes where a win is likeliest. */
  private searchRoot(open: readonly Question[], nodes: number): void {
    const levels = open.filter(({ attacker }) => attacker === 0).map(({ level }) => level);
    if (levels.length === 0 || this.findings.some(({ wins }) => wins[0])) return;
    for (const level of this.levelsFrom(Math.max(...levels))) {
      this.budget.startTurn(nodes);
      this.searches[level]!.run(ROOT, 0);
    }
  }

  private levelsFrom(level: number): number[] {
    return level === 0 && this.isCountNear ? [0, 1] : [level];
  }

  private work(question: Question, nodes: number): void {
    const { budget, game, positions, referee } = this;
    const { attacker, move } = question;
    const finding = this.findings[move]!;
    for (const level of this.levelsFrom(question.level)) {
      if (!this.isOpen(question) || this.isRuledOut(question)) break;
      const { graph } = this.searches[level]!;
      budget.startTurn(nodes);
      this.searches[level]!.run(graph.after(ROOT, move), attacker);
      if (this.valueOf(question, level) >= OPEN) continue;
      budget.startTurn(REPLAY_TURNS * nodes);
      const holds = new Replay(graph, attacker, positions, referee, budget).holdsAfter(move);
      if (holds === false) question.level = Math.min(level + 1, this.searches.length - 1);
      if (!holds) continue;
      finding.line = wonLine(game.position, graph, move, attacker);
      finding.wins[attacker] = true;
      finding.wins[otherThan(attacker)] = false;
    }
    if (!this.isOpen(question) || !this.isRuledOut(question)) return;
    if (finding.wins[otherThan(attacker)] === false) {
      finding.line = drawnLine(game, this.searches[1]!.graph, move);
    }
    finding.wins[attacker] = false;
  }

  private valueOf({ attacker, move }: Question, level: number): number {
    const { graph } = this.searches[level]!;
    return graph.value(graph.after(ROOT, move), attacker);
  }

  private isRuledOut(question: Question): boolean {
    return this.searches.some((_, level) => this.valueOf(question, level) === NEVER);
  }
}
