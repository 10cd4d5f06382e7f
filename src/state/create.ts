import {
  DraughtsError,
  Game,
  type GameOptions,
  type Variant,
  variantFromJSON,
  variants,
  variantToJSON,
} from '../core/index.js';
import { stateOf } from './describe.js';
import { reloaded } from './games.js';
import type { GameState } from './types.js';

/**
 * The state of a new game, or of a `Game` as it stands. Throws `invalid-variant` for rules in code,
 * which JSON cannot hold.
 *
 * @example
 * ```ts
 * import { english } from 'draughtskit';
 * import { createGameState } from 'draughtskit/state';
 *
 * createGameState(english, { fen: 'W:W22:B18' }).legalMoves[0]?.text; // => '22x15'
 * ```
 */
export function createGameState(start: Variant | Game, options?: GameOptions): GameState {
  if (start instanceof Game && options !== undefined) {
    throw new DraughtsError('invalid-argument', 'A Game has its options already, so give none');
  }
  const game = start instanceof Game ? start : new Game(start, options);
  try {
    if (!variants.includes(game.variant)) variantFromJSON(variantToJSON(game.variant));
  } catch (cause) {
    const reason = `A state is JSON and holds its rules, but ${(cause as Error).message}`;
    throw new DraughtsError('invalid-variant', `${reason}; use a Game instead`, { cause });
  }
  return stateOf(reloaded(game), null);
}
