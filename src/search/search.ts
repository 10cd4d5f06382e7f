import { checkStart } from '../common/arguments.js';
import type { Game, Move, Position } from '../core/index.js';
import { checkOptions } from '../plumbing/checks.js';
import { Engine } from './engine.js';
import { ENGINE_OPTIONS, LEVEL_OPTIONS, SEARCH_OPTIONS } from './options.js';
import type { LevelOptions, SearchOptions, SearchResult } from './types.js';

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
  checkOptions('options', options, { ...SEARCH_OPTIONS, ...ENGINE_OPTIONS });
  const { weights, evaluate, tables, ...rest } = options;
  return new Engine(start.variant, { weights, evaluate, tables }).search(start, rest);
}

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
  checkOptions('options', options, { ...LEVEL_OPTIONS, weights: null, tables: null });
  const { weights, tables, ...rest } = options;
  return new Engine(start.variant, { weights, tables }).chooseMove(start, rest);
}
