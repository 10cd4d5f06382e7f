import { DraughtsError, type Game, gameFromJSON } from '../core/index.js';
import { checkInteger, checkObject } from '../plumbing/checks.js';
import { RecentlyUsed } from '../plumbing/recently-used.js';
import { readSave } from '../plumbing/saves.js';
import { type GameState, STATE_FORMAT } from './types.js';

// How a state holds its game, and how the game is had back without replaying it.

type Stored = Pick<GameState, 'saved' | 'undone'>;

const CODE = 'invalid-save';

/** By all that a state says of its game, so that a copy finds it and a changed state cannot. */
const recent = /* @__PURE__ */ new RecentlyUsed<Game>(100);

/**
 * The state's game, for PDN, the search and the rest. Changing it does not change the state. Throws
 * `invalid-save`, `unsupported-format` or `unknown-variant` on a damaged state, saying where.
 */
export function gameFromState(state: GameState): Game {
  const fields = readSave('state', state, STATE_FORMAT, 'state');
  const undone = checkInteger('state.undone', fields.undone, [0, Infinity], CODE);
  const saved = textOf(checkObject('state.saved', fields.saved, CODE));
  const key = keyOf(saved, undone);
  return (recent.get(key) ?? recent.set(key, replay(saved, undone))).clone();
}

/** The fields that hold a game, which must have come from this file and must not change again. */
export function storeGame(game: Game): Stored {
  const stored = storedOf(game);
  recent.set(keyOf(textOf(stored.saved), stored.undone), game);
  return stored;
}

/** A caller's game as it would come from storage, with nothing of their own in it. */
export function reloaded(game: Game): Game {
  const { saved, undone } = storedOf(game);
  return replay(textOf(saved), undone);
}

function storedOf(game: Game): Stored {
  const last = game.clone();
  let undone = 0;
  while (redoes(last)) undone++;
  return { saved: last.toJSON(), undone };
}

/** An ending in the first position is redone with no move. */
function redoes(game: Game): boolean {
  const { outcome } = game;
  return game.redo() !== undefined || (!outcome && game.outcome !== outcome);
}

function keyOf(saved: string, undone: number): string {
  return `${undone} ${saved}`;
}

function textOf(saved: object): string {
  try {
    return JSON.stringify(saved);
  } catch (cause) {
    throw new DraughtsError(CODE, 'state.saved is not JSON', { cause });
  }
}

function replay(saved: string, undone: number): Game {
  const game = gameFromJSON(saved);
  const most = game.ply || Number(game.toJSON().ending !== undefined);
  for (let left = checkInteger('state.undone', undone, [0, most], CODE); left > 0; left--) {
    game.undo();
  }
  return game;
}
