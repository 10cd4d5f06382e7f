export { createGameState } from './create.js';
export { gameFromState } from './games.js';
export { gameReducer } from './reducer.js';
export type { GameAction, GameState, Plain, StateMove, StatePiece, StateRefusal } from './types.js';
