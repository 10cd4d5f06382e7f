import { checkSameVariant, checkStart, checkVariant, movesIn } from '../common/arguments.js';
import { Cursor, type Game, type Move, type Position, type Variant } from '../core/index.js';
import { checkOptions } from '../plumbing/checks.js';
import { Deepening } from './deepening.js';
import { endingAt, roomIn } from './endings.js';
import { weightsIn } from './evaluation/small-weights.js';
import { judgeAt, OwnJudge } from './judges.js';
import { Budget } from './limits.js';
import type { Knowledge } from './line.js';
import { Memory } from './memory.js';
import { bookMove, ENGINE_OPTIONS, LEVEL_OPTIONS, positionOf, SEARCH_OPTIONS } from './options.js';
import { playAtLevel } from './player.js';
import { soundMoves } from './sound-moves.js';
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
  /** The last ending that a search solved. The positions that lead to it gain from it too. */
  private ending: Knowledge['tables'] = undefined;

  /** Its table starts small, and grows with its longest search, to 64 MB at most. */
  constructor(variant: Variant, options: EngineOptions = {}) {
    checkVariant(variant);
    checkOptions('options', options, ENGINE_OPTIONS);
    const { evaluate, tables } = options;
    if (tables) checkSameVariant(variant, 'options.tables', tables.variant);
    const weights = weightsIn(variant, options.weights);
    this.variant = variant;
    this.knowledge = { judge: evaluate ? new OwnJudge(evaluate) : weights.judge, tables };
  }

  /** As {@link search}. The result also depends on the searches since the last `clear`. */
  search(start: Game | Position, options: EngineSearchOptions = {}): SearchResult {
    this.checkStart(start);
    checkOptions('options', options, SEARCH_OPTIONS);
    const budget = new Budget(options);
    const asked = movesIn(start, options.moves);
    if (options.fresh) this.clear();

    const { judge, tables } = this.knowledge;
    const room = roomIn(options);
    const ending = endingAt(start, room, tables, this.ending);
    if (ending && ending !== this.ending) {
      // Estimates from before would hide what the tables know.
      this.clear();
      this.ending = ending;
    }
    const knowledge = {
      judge: judgeAt(positionOf(start), judge),
      tables: ending ?? tables ?? this.ending,
    };
    // Further lines may have to show moves that spoil the ending.
    const { lines = 1, onProgress } = options;
    const moves = asked ?? (ending && lines === 1 ? soundMoves(start, ending, room) : undefined);
    const deepening = new Deepening(start, budget, knowledge, this.ownMemory());
    return deepening.run({ lines, moves, onProgress });
  }

  /** As {@link chooseMove}. Only the top level uses what the engine remembers. */
  chooseMove(start: Game | Position, options: EngineLevelOptions = {}): Move | undefined {
    this.checkStart(start);
    checkOptions('options', options, LEVEL_OPTIONS);
    const moves = new Cursor(positionOf(start)).outcome() ? [] : start.legalMoves();
    const known = bookMove(start, options);
    if (known || moves.length < 2) return known ?? moves[0];
    return playAtLevel(start, options, this.knowledge, () => this.ownMemory());
  }

  /** Forgets every earlier search, and frees its table. */
  clear(): void {
    this.memory = this.ending = undefined;
  }

  private ownMemory(): Memory {
    return (this.memory ??= new Memory(this.variant));
  }

  private checkStart(start: Game | Position): void {
    checkStart(start);
    checkSameVariant(this.variant, 'The start', start.variant);
  }
}
