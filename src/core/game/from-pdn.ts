import { checkFields } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { READ_OPTIONS } from '../pdn/record-reader.js';
import { RESULT_PLY } from '../pdn/tag-names.js';
import type { PdnChunk } from '../pdn/text/chunks.js';
import type { PdnGame, PdnOptions } from '../pdn/types.js';
import type { Variant } from '../rules/variant.js';
import type { Game } from './game.js';
import type { DrawMode } from './options.js';
import { playablePdn } from './playable-pdn.js';
import { endAsRecorded, replayLine } from './replay-line.js';
import { outcomeIn } from './result-tags.js';

/** How a game is loaded from PDN. */
export interface PdnLoadOptions<V extends Variant = Variant> extends PdnOptions {
  /** The rules, whatever the tags say. A house game is refused if they are not its own. */
  readonly variant?: V | undefined;
  /** The default is `claimed` if a tag says so or the players passed up a draw, and `automatic` otherwise. */
  readonly draws?: DrawMode | undefined;
}

/**
 * Loads the tags, main line and result of the one game in a PDN text, or of a game from
 * {@link parsePdn}. Throws `invalid-pdn` on an error, on a set-up in mid-game, and on a text that
 * holds no game or several.
 */
export function gameFromPdn<V extends Variant = Variant>(
  pdn: PdnChunk | PdnGame,
  options: PdnLoadOptions<V> = {},
): Game<V> {
  checkFields('options', options, [...READ_OPTIONS, 'draws']);
  const { draws, ...readOptions } = options;
  const { record, moves, finalSetup, winner } = playablePdn<V>(pdn, readOptions);
  const start = record.start.position;
  const jump = moves.findIndex(({ before }, ply) => !before.equals(moves[ply - 1]?.after ?? start));
  if (jump >= 0 || finalSetup) {
    const ply = jump >= 0 ? jump : moves.length;
    throw new DraughtsError(
      'invalid-pdn',
      `A set-up replaces the position after ply ${ply}, which a Game cannot hold; use treeFromPdn`,
    );
  }

  let game = replayLine(record, moves, draws, winner !== null);
  // Moves that were tried after the end must not change the result.
  const endPly = Number(record.tags[RESULT_PLY]);
  if (
    endPly >= 0 &&
    game.outcome?.winner &&
    winner !== undefined &&
    game.outcome.winner !== winner
  ) {
    game = replayLine(record, moves.slice(0, endPly), draws, winner !== null);
  }
  const recorded = outcomeIn(record.tags, winner);
  if (recorded) endAsRecorded(game, recorded);
  return game;
}
