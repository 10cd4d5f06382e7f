import { checkSameVariant, checkStart } from '../common/arguments.js';
import { Cursor, Game, type Move, type Position } from '../core/index.js';
import type { EndgameTables } from '../endgames/index.js';
import {
  checkFunction,
  checkOptions,
  checkSignal,
  nextRandom,
  type OptionChecks,
  wholeNumber,
} from '../plumbing/checks.js';
import { evaluate } from './evaluation/evaluate.js';
import type { SearchLimits } from './limits.js';
import { WIN } from './scores.js';
import { checkTables, search } from './search.js';

/** What {@link chooseMove} takes. */
export interface LevelOptions extends Pick<SearchLimits, 'signal'> {
  /** From 1, which a child can beat, to 8. The default is 4. */
  readonly level?: number | undefined;
  /** A stand-in for `Math.random`, to make the choice repeatable. */
  readonly random?: (() => number) | undefined;
  /** Endgame tables, which the levels from 7 use. */
  readonly tables?: EndgameTables | undefined;
}

/** How a level errs. Like a person, it sees only so far, misjudges, and may not look at the reply. */
interface Level extends Pick<SearchLimits, 'depth' | 'nodes'> {
  /** The most by which it misjudges a position. */
  readonly blur: number;
  /** How often it plays what looks best at a glance. */
  readonly haste: number;
}

const LEVELS: readonly Level[] = [
  { depth: 1, blur: 80, haste: 0.6 },
  { depth: 1, blur: 70, haste: 0.15 },
  { depth: 2, blur: 60, haste: 0.02 },
  { depth: 3, blur: 45, haste: 0 },
  { nodes: 1500, blur: 30, haste: 0 },
  { nodes: 5000, blur: 22, haste: 0 },
  { nodes: 20_000, blur: 14, haste: 0 },
  { nodes: 150_000, blur: 2, haste: 0 },
];
const FIRST_LEVEL_WITH_TABLES = 7;

export const LEVEL_OPTIONS: OptionChecks = {
  level: wholeNumber(1, LEVELS.length),
  random: checkFunction,
  signal: checkSignal,
};

/**
 * A computer player's move, or `undefined` if the game is over. A level is the same on any machine.
 *
 * @example
 * ```ts
 * import { english, Game } from 'draughtskit';
 * import { chooseMove } from 'draughtskit/search';
 *
 * const game = new Game(english);
 * while (!game.outcome) game.play(chooseMove(game, { level: 2 })!);
 * ```
 */
export function chooseMove(start: Game | Position, options: LevelOptions = {}): Move | undefined {
  checkStart(start);
  checkOptions('options', options, { ...LEVEL_OPTIONS, tables: checkTables });
  if (options.tables) checkSameVariant(start.variant, 'options.tables', options.tables.variant);
  const { level = 4, random = Math.random, signal } = options;
  const { blur, haste, ...limits } = LEVELS[level - 1]!;
  const cursor = new Cursor(start instanceof Game ? start.position : start);
  const moves = cursor.outcome() ? [] : start.legalMoves();
  if (moves.length < 2) return moves[0];

  const seed = Math.floor(nextRandom(random) * 2 ** 31);
  // A position is misjudged alike each time that it comes up, so the player's plan holds together.
  const judge = (position: Cursor): number =>
    evaluate(position) + (blur * Math.imul(position.hash ^ seed, 0x9e3779b1)) / 2 ** 31;
  if (nextRandom(random) < haste) return moves[glance(cursor, judge)];
  const tables = level >= FIRST_LEVEL_WITH_TABLES ? options.tables : undefined;
  return search(start, { ...limits, evaluate: judge, tables, signal }).move;
}

/** The move after which the board looks best, whatever the reply. */
function glance(cursor: Cursor, judge: (position: Cursor) => number): number {
  const { turn } = cursor;
  const scores = Array.from({ length: cursor.generate() }, (_, move) => {
    cursor.make(move);
    const winner = cursor.outcome()?.winner;
    const score = winner ? (winner === turn ? WIN : -WIN) : -judge(cursor);
    cursor.unmake();
    return score;
  });
  return scores.indexOf(Math.max(...scores));
}
