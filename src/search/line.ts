import { TABLE_WIN, WIN } from '../common/scores.js';
import {
  Cursor,
  Game,
  GameCursor,
  opponentCannotMove,
  type Position,
  selfCannotMove,
} from '../core/index.js';
import {
  type DrawLine,
  fromOf,
  hasCapture,
  type Hash,
  hasMove,
  isPlainStep,
  type Kernel,
  type State,
  victimCountOf,
} from '../core/internal.js';
import type { EndgameTables, Probe } from '../endgames/index.js';
import { isTooComplex } from '../plumbing/too-complex.js';
import type { Judge } from './evaluation/evaluator.js';
import type { Budget } from './limits.js';
import { Node } from './node.js';

/** What the search knows beyond the rules. */
export interface Knowledge {
  readonly judge: Judge;
  readonly tables: Pick<EndgameTables, 'pieces' | 'probe' | 'bestMoves'> | undefined;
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
/** No position recurs sooner. */
const SHORTEST_CYCLE = 4;
/** A blockade is looked for at the horizon only so near the root, or against so few pieces. */
const NEAR_ROOT = 3;
const EASILY_BLOCKED = 3;

/**
 * The line that the search is on, and what is known of its positions without searching. It plays
 * on the kernel, in a cursor's own plies, and turns to the cursor only where a rule could matter.
 */
export class Line {
  readonly root: Node;
  private readonly kernel: Kernel;
  private readonly cursor: Cursor;
  private readonly gameCursor: GameCursor | undefined;
  private readonly draws: DrawLine | undefined;
  private readonly judge: Judge;
  private readonly tables: Knowledge['tables'];
  private readonly tablePieces: number;
  /** Whether a game ends only with no move, by a stock count, or by kings that repeat. */
  private readonly isPlain: boolean;
  /** Where men move, no count runs out until a side is down to so many pieces. */
  private readonly countedPieces: number;
  private readonly hasColumns: boolean;
  /** The root's nearest count is taken to run on until a capture or a move by a man. */
  private readonly deadline: number;
  private readonly passed: State;

  constructor(
    start: Game | Position,
    { judge, tables }: Knowledge,
    private readonly budget: Budget,
  ) {
    this.gameCursor = start instanceof Game ? new GameCursor(start) : undefined;
    const { kernel, ply } = (this.cursor = this.gameCursor ?? new Cursor(start as Position));
    this.draws = this.gameCursor?.line;
    this.kernel = kernel;
    this.judge = judge;
    this.tables = tables;
    this.tablePieces = tables?.pieces ?? -1;
    const rules = this.draws?.shortcuts ?? [];
    this.countedPieces = Math.max(
      0,
      ...rules.map((rule) => (rule?.kind === 'count' ? rule.pieces : 0)),
    );
    this.isPlain =
      !kernel.tables.menMayReturn &&
      start.variant.wins.every((rule) => rule === opponentCannotMove || rule === selfCannotMove) &&
      rules.every((rule) =>
        rule?.kind === 'count' ? rule.plies >= SHORTEST_CYCLE : rule?.kind === 'repetition',
      );
    this.hasColumns = !!start.variant.stacking;
    this.passed = kernel.createState();
    this.root = new Node(ply, kernel);
    // The game's own last moves may have been by kings.
    this.root.kingMoves = SHORTEST_CYCLE;
    this.countPieces(this.root);
    this.deadline = Math.min(NO_DEADLINE, this.pliesLeft(this.root)) | 0;
  }

  /** The node must be on the line. */
  cursorAt(node: Node): Cursor {
    this.cursor.ply = node.ply;
    return this.cursor;
  }

  /** Until the nearest count that is running draws. */
  pliesLeft(node: Node): number {
    return this.draws?.pliesLeft(node.depth) ?? Infinity;
  }

  /** Good until the next is taken. */
  hashOf({ state }: Node): Hash {
    const { lastHash } = this.cursor;
    this.kernel.hash(state, lastHash);
    return lastHash;
  }

  canCapture(node: Node): boolean {
    return hasCapture(this.kernel, node.state);
  }

  /** Whether the other side could capture, if it were its turn. */
  isThreatened({ state }: Node): boolean {
    this.kernel.copy(state, state.side ^ 1, this.passed);
    return hasCapture(this.kernel, this.passed);
  }

  /** Lists the moves, and charges the budget for long captures. */
  generate({ state, list }: Node): number {
    try {
      this.kernel.generate(state, list);
    } catch (error) {
      if (!isTooComplex(error)) throw error;
      this.budget.charge(2 ** (MAX_DOUBLINGS + 2));
      return TOO_COMPLEX;
    }
    const { count } = list;
    // Captures are listed first.
    const jumps = count > 0 ? victimCountOf(list.codes[0]!) : 0;
    if (jumps > CHEAP_JUMPS) {
      this.budget.charge(count + 2 ** Math.min(MAX_DOUBLINGS, jumps - CHEAP_JUMPS));
    }
    return count;
  }

  /** Plays a listed move. There is no unmaking: the next move from the node takes its place. */
  make(node: Node, move: number): Node {
    const { kernel } = this;
    const { state, list, child } = node;
    const code = list.codes[move]!;
    kernel.apply(state, list, move, child.state);
    child.ply.enter(code);
    this.draws?.enter(child.depth, move);
    const isKingMove = isPlainStep(code) && kernel.pieceAt(state, fromOf(code))!.kind === 'king';
    child.kingMoves = isKingMove ? node.kingMoves + 1 : 0;
    child.pieces = node.pieces - victimCountOf(code);
    child.ownPieces = child.pieces - node.ownPieces;
    if (this.hasColumns) this.countPieces(child);
    return child;
  }

  /** The score if the game is over, or the endgame tables settle it; or else `UNKNOWN`. */
  knownScore(node: Node): number {
    const mayRepeat = node.kingMoves >= SHORTEST_CYCLE || !this.isPlain;
    if (mayRepeat && this.cursorAt(node).repetitions() > 0) return 0;
    const final = this.mayBeOver(node) ? this.finalScore(node) : UNKNOWN;
    return final === UNKNOWN && node.pieces <= this.tablePieces ? this.scoreByTables(node) : final;
  }

  /** The score if the game is over, or else `UNKNOWN`. */
  finalScore(node: Node): number {
    const cursor = this.cursorAt(node);
    const outcome = cursor.outcome();
    if (!outcome) return UNKNOWN;
    if (outcome.winner === null) return 0;
    return outcome.winner === cursor.turn ? WIN - node.depth : node.depth - WIN;
  }

  evaluate(node: Node): number {
    const probe = this.probe(node);
    if (probe?.plies !== undefined) {
      return (probe.result === 'win' ? 1 : -1) * (TABLE_WIN - node.depth - probe.plies);
    }
    const score = this.judge.evaluate(this.cursorAt(node));
    const pliesLeft = this.deadline - node.depth;
    if (pliesLeft >= FADING_PLIES || node.kingMoves < this.root.kingMoves + node.depth) {
      return score;
    }
    return ((score * Math.max(0, pliesLeft + FADING_PLIES)) / (2 * FADING_PLIES)) | 0;
  }

  probe(node: Node): Probe | undefined {
    return node.pieces <= this.tablePieces ? this.tables!.probe(this.cursorAt(node)) : undefined;
  }

  /** If not, the game goes on, unless the side to move is blocked. */
  private mayBeOver({ state, depth, pieces, ownPieces, kingMoves }: Node): boolean {
    if (!this.isPlain || depth <= NEAR_ROOT) return true;
    if (ownPieces <= EASILY_BLOCKED && !hasMove(this.kernel, state)) return true;
    const isCounted =
      kingMoves >= SHORTEST_CYCLE || Math.min(ownPieces, pieces - ownPieces) <= this.countedPieces;
    return isCounted && this.draws?.isWithinCounts(depth) === false;
  }

  private scoreByTables(node: Node): number {
    const probe = this.probe(node);
    if (probe?.result === 'draw') return 0;
    if (!probe || probe.plies > (this.gameCursor?.safePlies ?? Infinity)) return UNKNOWN;
    return (probe.result === 'win' ? 1 : -1) * (WIN - node.depth - probe.plies);
  }

  private countPieces(node: Node): void {
    const { state } = node;
    node.ownPieces = this.kernel.countPieces(state, state.side);
    node.pieces = node.ownPieces + this.kernel.countPieces(state, state.side ^ 1);
  }
}
