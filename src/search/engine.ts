import { checkSameVariant, checkStart, checkVariant, movesIn } from '../common/arguments.js';
import { Cursor, type Game, type Move, type Position, type Variant } from '../core/index.js';
import { checkOptions, nextRandom } from '../plumbing/checks.js';
import { Deepening } from './deepening.js';
import { weightsIn } from './evaluation/small-weights.js';
import { BlurredJudge, OwnJudge } from './judges.js';
import { FIRST_LEVEL_WITH_TABLES, glance, LEVELS } from './levels.js';
import { Budget } from './limits.js';
import type { Knowledge } from './line.js';
import { Memory } from './memory.js';
import { ENGINE_OPTIONS, LEVEL_OPTIONS, positionOf, SEARCH_OPTIONS } from './options.js';
import type {
  EngineLevelOptions,
  EngineOptions,
  EngineSearchOptions,
  SearchResult,
} from './types.js';

/**
 * A search that remembers what it has learnt from one move to the next.
 *
 * @example
 * ```ts
 * import { Game, russian } from 'draughtskit';
 * import { Engine } from 'draughtskit/search';
 *
 * const engine = new Engine(russian);
 * const game = new Game(russian);
 * const clock = { milliseconds: 3000, increment: 20 };
 * game.play(engine.search(game, { clock }).move!);
 * ```
 */
export class Engine {
  /** The rules that it plays. */
  readonly variant: Variant;
  private readonly knowledge: Knowledge;
  private memory: Memory | undefined = undefined;

  /** Its table starts small, and grows with its longest search, to 64 MB at most. */
  constructor(variant: Variant, options: EngineOptions = {}) {
    checkVariant(variant);
    checkOptions('options', options, ENGINE_OPTIONS);
    const { evaluate, tables } = options;
    if (tables) checkSameVariant(variant, 'options.tables', tables.variant);
    const weights = weightsIn(variant, options.weights);
    this.variant = variant;
    this.knowledge = { judge: evaluate ? new OwnJudge(evaluate) : weights.evaluator, tables };
  }

  /** As {@link search}. The result also depends on the searches since the last `clear`. */
  search(start: Game | Position, options: EngineSearchOptions = {}): SearchResult {
    this.checkStart(start);
    checkOptions('options', options, SEARCH_OPTIONS);
    const budget = new Budget(options);
    const task = { ...options, moves: movesIn(start, options.moves) };
    if (options.fresh) this.clear();
    this.memory ??= new Memory(this.variant);
    return new Deepening(start, budget, this.knowledge, this.memory).run(task);
  }

  /** As {@link chooseMove}. Only the top level uses what the engine remembers. */
  chooseMove(start: Game | Position, options: EngineLevelOptions = {}): Move | undefined {
    this.checkStart(start);
    checkOptions('options', options, LEVEL_OPTIONS);
    const { level = 4, random = Math.random, signal } = options;
    const { blur, haste, ...limits } = LEVELS[level - 1]!;
    const cursor = new Cursor(positionOf(start));
    const moves = cursor.outcome() ? [] : start.legalMoves();
    if (moves.length < 2) return moves[0];

    const { judge, tables } = this.knowledge;
    const knowledge = {
      judge: new BlurredJudge(judge, blur, Math.floor(nextRandom(random) * 2 ** 31)),
      tables: level >= FIRST_LEVEL_WITH_TABLES ? tables : undefined,
    };
    if (nextRandom(random) < haste) return moves[glance(cursor, knowledge.judge)];
    const memory =
      level === LEVELS.length
        ? (this.memory ??= new Memory(this.variant))
        : new Memory(this.variant);
    return new Deepening(start, new Budget({ ...limits, signal }), knowledge, memory).run().move;
  }

  /** Forgets every earlier search, and frees its table. */
  clear(): void {
    this.memory = undefined;
  }

  private checkStart(start: Game | Position): void {
    checkStart(start);
    checkSameVariant(this.variant, 'The start', start.variant);
  }
}
