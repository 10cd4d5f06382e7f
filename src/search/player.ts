import { MAX_EVALUATION } from '../common/scores.js';
import { Cursor, type Game, type Move, Position } from '../core/index.js';
import { nextRandom } from '../plumbing/checks.js';
import { Deepening } from './deepening.js';
import { endingAt } from './endings.js';
import { BlurredJudge, judgeAt } from './judges.js';
import {
  FIRST_LEVEL_WITH_TABLES,
  glance,
  isFinishing,
  LEAST_BLUR,
  LEVELS,
  NODES_IN_TABLES,
} from './levels.js';
import { Budget } from './limits.js';
import type { Knowledge } from './line.js';
import { Memory } from './memory.js';
import { positionOf } from './options.js';
import { soundMoves } from './sound-moves.js';
import type { EngineLevelOptions, SearchLine } from './types.js';

/** The opening lasts until so many pieces have left their first squares. */
const OPENING_PIECES = 4;
const OPENING_LINES = 4;
/** A move that scores within this of the best is sound. */
const SOUND_MARGIN = 10;

/** A level's choice among two moves or more. It draws two random numbers, whatever it then does. */
export function playAtLevel(
  start: Game | Position,
  { level = 4, random = Math.random, signal }: EngineLevelOptions,
  knowledge: Knowledge,
  enginesMemory: () => Memory,
): Move {
  const { blur, haste, cost, ...limits } = LEVELS[level - 1]!;
  const isTop = level === LEVELS.length;
  const seed = Math.floor(nextRandom(random) * 2 ** 31);
  const chance = nextRandom(random);
  const position = positionOf(start);
  const cursor = new Cursor(position);

  const room = { cost, signal };
  const given = level >= FIRST_LEVEL_WITH_TABLES ? knowledge.tables : undefined;
  const ending = endingAt(start, room, given);
  // The levels that know endings also finish off a beaten side without misjudging or haste.
  const isCareful = cost > 0 && isFinishing(cursor);
  const judge = isCareful
    ? new BlurredJudge(judgeAt(position, knowledge.judge), LEAST_BLUR, seed)
    : new BlurredJudge(knowledge.judge, blur, seed);

  if (ending) {
    // To tables all draws are alike, so a draw is played without them, for the chance of a mistake.
    const tables = ending.probe(cursor)!.result === 'draw' ? undefined : ending;
    const budget = new Budget({ ...limits, ...(tables && { nodes: NODES_IN_TABLES }), signal });
    const deepening = new Deepening(start, budget, { judge, tables }, new Memory(start.variant));
    return deepening.run({ moves: soundMoves(start, ending, room) }).move!;
  }
  if (chance < haste && !isCareful) return position.legalMoves()[glance(cursor, judge)]!;

  const budget = new Budget({ ...limits, signal });
  const memory = isTop ? enginesMemory() : new Memory(start.variant);
  const deepening = new Deepening(start, budget, { judge, tables: given }, memory);
  return pickOpening(deepening.run({ lines: isTop ? openingLines(position) : 1 }).lines, chance);
}

/** How many lines to choose among. The top level hardly misjudges, so it would open every game alike. */
function openingLines(position: Position): number {
  const gone = Position.initial(position.variant)
    .pieces()
    .filter(([square, { color }]) => position.pieceAt(square)?.color !== color);
  return gone.length < OPENING_PIECES ? OPENING_LINES : 1;
}

/** One of the sound moves, by a `chance` from 0 up to 1. A win is never put off. */
function pickOpening(lines: readonly SearchLine[], chance: number): Move {
  const best = lines[0]!.score;
  const margin = Math.abs(best) > MAX_EVALUATION ? 0 : SOUND_MARGIN;
  const sound = lines.filter(({ score }) => score >= best - margin);
  return sound[Math.floor(chance * sound.length)]!.move;
}
