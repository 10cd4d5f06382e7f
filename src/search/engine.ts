import { checkSameVariant, checkStart, checkVariant, movesIn } from '../common/arguments.js';
import { Cursor, type Game, type Move, type Position, type Variant } from '../core/index.js';
import { checkOptions, nextRandom } from '../plumbing/checks.js';
import { Deepening } from './deepening.js';
import { endingAt, roomIn } from './endings.js';
import { weightsIn } from './evaluation/small-weights.js';
import { BlurredJudge, judgeAt, OwnJudge } from './judges.js';
import {
  FIRST_LEVEL_WITH_TABLES,
  glance,
  isFinishing,
  LEAST_BLUR,
  LEVELS,
  NODES_IN_TABLES,
  ROOMS,
} from './levels.js';
import { Budget } from './limits.js';
import type { Knowledge } from './line.js';
import { Memory } from './memory.js';
import { pickOpening, openingLines } from './opening.js';
import { bookMove, ENGINE_OPTIONS, LEVEL_OPTIONS, positionOf, SEARCH_OPTIONS } from './options.js';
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
    let moves = movesIn(start, options.moves);
    if (options.fresh) this.clear();
    const position = positionOf(start);
    const room = roomIn(options);
    const { judge, tables } = this.knowledge;
    const ending = endingAt(start, room, tables, this.ending);
    if (ending && (options.lines ?? 1) === 1) moves ??= soundMoves(start, ending, room);
    if (ending && ending !== this.ending) {
      // Estimates from before would hide what the tables know.
      this.clear();
      this.ending = ending;
    }
    const knowledge = {
      judge: judgeAt(position, judge),
      tables: ending ?? tables ?? this.ending,
    };
    this.memory ??= new Memory(this.variant);
    return new Deepening(start, budget, knowledge, this.memory).run({ ...options, moves });
  }

  /** As {@link chooseMove}. Only the top level uses what the engine remembers. */
  chooseMove(start: Game | Position, options: EngineLevelOptions = {}): Move | undefined {
    this.checkStart(start);
    checkOptions('options', options, LEVEL_OPTIONS);
    const { level = 4, random = Math.random, signal } = options;
    const { blur, haste, ...limits } = LEVELS[level - 1]!;
    const position = positionOf(start);
    const cursor = new Cursor(position);
    const moves = cursor.outcome() ? [] : start.legalMoves();
    const known = bookMove(start, options);
    if (known || moves.length < 2) return known ?? moves[0];

    const room = { cost: ROOMS[level - 1]!, signal };
    const seed = Math.floor(nextRandom(random) * 2 ** 31);
    const chance = nextRandom(random);
    const judge =
      room.cost > 0 && isFinishing(cursor)
        ? new BlurredJudge(judgeAt(position, this.knowledge.judge), LEAST_BLUR, seed)
        : new BlurredJudge(this.knowledge.judge, blur, seed);
    const given = level >= FIRST_LEVEL_WITH_TABLES ? this.knowledge.tables : undefined;
    const ending = endingAt(start, room, given);
    if (chance < haste && !ending) return moves[glance(cursor, judge)];

    // To tables all draws are alike, so a draw is played without them, for the chance of a mistake.
    const tables = ending?.probe(cursor)?.result === 'draw' ? undefined : (ending ?? given);
    if (ending && tables) limits.nodes = NODES_IN_TABLES;
    const isTop = level === LEVELS.length;
    const remembers = isTop && !ending;
    const memory = remembers
      ? (this.memory ??= new Memory(this.variant))
      : new Memory(this.variant);
    const budget = new Budget({ ...limits, signal });
    const { lines } = new Deepening(start, budget, { judge, tables }, memory).run({
      moves: ending && soundMoves(start, ending, room),
      lines: isTop ? openingLines(position) : 1,
    });
    return pickOpening(lines, chance);
  }

  /** Forgets every earlier search, and frees its table. */
  clear(): void {
    this.memory = this.ending = undefined;
  }

  private checkStart(start: Game | Position): void {
    checkStart(start);
    checkSameVariant(this.variant, 'The start', start.variant);
  }
}
