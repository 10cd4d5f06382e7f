import { checkSameVariant, checkStart } from '../common/arguments.js';
import { type Cursor, DraughtsError, type Game, type Position } from '../core/index.js';
import type { EndgameTables } from '../endgames/index.js';
import {
  checkFunction,
  checkOptions,
  checkPositive,
  checkSignal,
  hasMethod,
  isRecord,
  mustBe,
  type OptionChecks,
  wholeNumber,
} from '../plumbing/checks.js';
import { Deepening } from './deepening.js';
import { evaluate } from './evaluation/evaluate.js';
import { Budget, MAX_DEPTH } from './limits.js';
import { MAX_EVALUATION } from './scores.js';
import type { SearchOptions, SearchResult } from './types.js';

/** The options that can be sent to another thread. */
export const REMOTE_OPTIONS: OptionChecks = {
  depth: wholeNumber(1, MAX_DEPTH),
  nodes: wholeNumber(1),
  milliseconds: checkPositive,
  lines: wholeNumber(1),
  signal: checkSignal,
  onProgress: checkFunction,
};

export function checkTables(place: string, tables: unknown): void {
  const { variant, pieces } = Object(tables) as Partial<EndgameTables>;
  const hasMethods = hasMethod(tables, 'probe') && hasMethod(tables, 'bestMoves');
  if (!hasMethods || !isRecord(variant) || typeof pieces !== 'number') {
    throw mustBe(place, 'endgame tables, as from buildTables or loadTables', tables);
  }
}

/**
 * Finds the best move. Given a game, it also knows the repetitions and draw rules; the game is not
 * changed. With no limit on time, the result is the same on every run.
 *
 * @example
 * ```ts
 * import { formatMove, international, parseFen } from 'draughtskit';
 * import { search } from 'draughtskit/search';
 *
 * const position = parseFen(international, 'W:W26,27,32,38:B16,17');
 * const { move, winIn } = search(position, { depth: 6 });
 * move && formatMove(position, move); // => '27-21'
 * winIn; // => 3
 * ```
 */
export function search(start: Game | Position, options: SearchOptions = {}): SearchResult {
  checkStart(start);
  checkOptions('options', options, {
    ...REMOTE_OPTIONS,
    evaluate: checkFunction,
    tables: checkTables,
  });
  const { lines = 1, tables, onProgress } = options;
  if (tables) checkSameVariant(start.variant, 'options.tables', tables.variant);
  const knowledge = {
    evaluate: options.evaluate ? guarded(options.evaluate) : evaluate,
    tables,
    reduces: true,
  };
  return new Deepening(start, new Budget(options), knowledge, lines).run(onProgress);
}

function guarded(evaluate: (cursor: Cursor) => number): (cursor: Cursor) => number {
  return (cursor) => {
    const { depth } = cursor;
    const score: unknown = evaluate(cursor);
    if (typeof score !== 'number' || Number.isNaN(score)) {
      throw mustBe('The result of options.evaluate', 'a number', score);
    }
    if (cursor.depth !== depth) {
      throw new DraughtsError(
        'cursor-misuse',
        'options.evaluate must unmake each move that it makes',
      );
    }
    return Math.round(Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, score))) | 0;
  };
}
