import { DraughtsError, type Game, IllegalMoveError, type MoveOptions } from '../core/index.js';
import { checkChoice } from '../plumbing/checks.js';
import { type Refused, stateOf } from './describe.js';
import { gameFromState, reloaded } from './games.js';
import type { GameAction, GameState } from './types.js';

type Fields = Pick<Extract<GameAction, { type: 'move' }>, 'move'> & MoveOptions;

const ACTIONS: Record<GameAction['type'], (game: Game, action: Fields) => unknown> = {
  move: (game, { move, player }) => game.play(move, { player }),
  undo: (game) => game.undo(),
  redo: (game) => game.redo(),
  resign: (game, { player }) => {
    game.resign(checkChoice('player', player, ['white', 'black']));
  },
  'agree-draw': (game) => {
    game.agreeDraw();
  },
  'claim-draw': (game) => {
    game.claimDraw();
  },
};

/** Returns the same state for an action of any other type, as a store expects. */
export function gameReducer<Type extends string>(
  state: GameState,
  action: { readonly type: Type } & (Type extends GameAction['type'] ? never : unknown),
): GameState;
/**
 * The state after an action. It is pure, and never throws on an action: one that is refused leaves
 * the game as it was, and sets `refusal`. A damaged state throws, as in {@link gameFromState}.
 *
 * @example
 * ```ts
 * import { english } from 'draughtskit';
 * import { createGameState, gameReducer } from 'draughtskit/state';
 *
 * const state = gameReducer(createGameState(english), { type: 'move', move: '11-15' });
 * state.turn; // => 'white'
 * gameReducer(state, { type: 'move', move: '9-13' }).refusal?.code; // => 'not-your-turn'
 * ```
 */
export function gameReducer(state: GameState, action: GameAction): GameState;
export function gameReducer(state: GameState, action: unknown): GameState {
  const type = typeOf(action);
  if (!type) return state;
  const game = gameFromState(state);
  let refused: Refused | null = null;
  try {
    ACTIONS[type](game, action as Fields);
  } catch (error) {
    refused = refusalFor(error, game);
  }
  // A game that is ended after an undo still holds the moves undone, and a state does not.
  const hidesMoves = state.undone > 0 && game.outcome && !['undo', 'redo'].includes(type);
  return stateOf(hidesMoves ? reloaded(game) : game, refused);
}

function typeOf(action: unknown): GameAction['type'] | undefined {
  try {
    const { type } = action as GameAction;
    return Object.keys(ACTIONS).includes(type) ? type : undefined;
  } catch {
    return undefined;
  }
}

function refusalFor(error: unknown, game: Game): Refused {
  if (!(error instanceof DraughtsError)) {
    return { code: 'malformed', message: 'The action could not be read', candidates: [] };
  }
  // Once the game is over, any move is refused with how it ended.
  const over = error.code === 'game-over' ? game.validate(undefined) : undefined;
  if (over && !over.ok) return over.error;
  if (error instanceof IllegalMoveError) {
    const { code, message, candidates, detail } = error;
    return { code, message, candidates, detail };
  }
  const code = error.code === 'no-draw-to-claim' ? error.code : 'malformed';
  return { code, message: error.message, candidates: [] };
}
