import { Game, international } from 'draughtskit';
import { LiveGame, liveGameFromJSON } from 'draughtskit/live';
import { expect } from 'vitest';

export function liveGame(options, game = new Game(international)) {
  return new LiveGame(game, options);
}

export function restored(live) {
  return liveGameFromJSON(JSON.stringify(live));
}

/** The code of the refusal, or `ok`. */
export function answer(live, player, action, now = 0) {
  const result = live.act(player, typeof action === 'string' ? { type: action } : action, now);
  return result.ok ? 'ok' : result.error.code;
}

export function move(live, now, text = live.game.position.legalMoves()[0]) {
  const { turn, ply } = live.game;
  return answer(live, turn, { type: 'move', move: text, ply }, now);
}

/** Makes a move at each of these times, in seconds. */
export function moveAt(live, ...seconds) {
  for (const second of seconds) expect(move(live, 1000 * second)).toBe('ok');
  return live;
}
