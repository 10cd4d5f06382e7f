import type { Move } from '../board/move.js';
import { type CountedPosition, startingFen } from '../notation/fen.js';
import type { Variant } from '../rules/variant.js';
import { Game } from './game.js';
import { checkDrawMode, type DrawMode } from './options.js';

interface Line<V extends Variant> extends CountedPosition<V> {
  readonly tags: Readonly<Record<string, string>>;
  readonly moves: readonly Move[];
}

/**
 * A game of all these moves, even past a draw; with `goesOn`, no draw ends it at the last either.
 * Unless a mode is given, draws are `claimed` if one was passed up, and otherwise `automatic`.
 */
export function replayLine<V extends Variant>(
  line: Line<V>,
  draws: DrawMode | undefined,
  goesOn: boolean,
): Game<V> {
  const game = new Game(line.position.variant, {
    fen: startingFen(line),
    draws: checkDrawMode('options.draws', draws ?? 'automatic'),
    tags: line.tags,
  });
  function playOnIfDrawn(): void {
    if (game.outcome?.winner === null) game.playedOn = game.ply + 1;
  }

  for (const move of line.moves) {
    playOnIfDrawn();
    game.play(move);
  }
  const isPassedUp = game.playedOn > 0 || (goesOn && game.outcome?.winner === null);
  if (isPassedUp && draws === undefined) return replayLine(line, 'claimed', goesOn);
  return game;
}
