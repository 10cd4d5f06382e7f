import { byRoute, type RoutedMove } from '../board/move.js';
import type { Outcome } from '../rules/outcome.js';
import type { Variant } from '../rules/variant.js';
import { Game } from './game.js';
import { checkDrawMode, type DrawMode } from './options.js';
import { type GameRecord, optionsFor } from './record.js';
import { drawModeIn, RECORDED, withoutState } from './result-tags.js';

/**
 * A game of all these moves, even past a draw; with `goesOn`, no draw ends it at the last either.
 * Unless the caller or a tag gives a mode, draws are `claimed` if one was passed up.
 */
export function replayLine<V extends Variant>(
  record: GameRecord<V>,
  moves: readonly RoutedMove[],
  given: DrawMode | undefined,
  goesOn: boolean,
): Game<V> {
  const draws =
    given === undefined ? drawModeIn(record.tags) : checkDrawMode('options.draws', given);
  const options = optionsFor({ ...record, tags: withoutState(record.tags) });
  const game = new Game(record.start.position.variant, { ...options, draws });
  for (const move of moves) {
    playOnIfDrawn(game);
    game.play(byRoute(move));
  }
  const isPassedUp = game.playedOn > 0 || (goesOn && game.outcome?.winner === null);
  return isPassedUp && !draws ? replayLine(record, moves, 'claimed', goesOn) : game;
}

/** Gives a game the ending that is recorded for it, unless its moves already explain one. */
export function endAsRecorded(game: Game, recorded: Outcome): void {
  if (recorded.winner) playOnIfDrawn(game);
  else if (recorded.reason === RECORDED && game.canClaimDraw) game.claimDraw();
  if (!game.outcome) game.end(recorded);
}

function playOnIfDrawn(game: Game): void {
  if (game.outcome?.winner === null) game.playedOn = game.ply + 1;
}
