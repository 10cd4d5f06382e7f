import { checkFields } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { READ_OPTIONS } from '../pdn/record-reader.js';
import type { PdnChunk } from '../pdn/text/chunks.js';
import type { PdnGame, PdnOptions } from '../pdn/types.js';
import type { Variant } from '../rules/variant.js';
import type { Game } from './game.js';
import type { DrawMode } from './options.js';
import { playableRecord } from './pdn-record.js';
import { replayLine } from './replay-line.js';
import { RECORDED, splitStateTags } from './state-tags.js';

/** How a game is loaded from PDN. */
export interface PdnLoadOptions<V extends Variant = Variant> extends PdnOptions {
  /** The rules, whatever the tags say. */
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
  const record = playableRecord<V>(pdn, readOptions);
  const { start, moves, finalSetup, winner } = record;
  const jump = moves.findIndex(({ before }, ply) => !before.equals(moves[ply - 1]?.after ?? start));
  if (jump >= 0 || finalSetup) {
    const ply = jump >= 0 ? jump : moves.length;
    throw new DraughtsError(
      'invalid-pdn',
      `A set-up replaces the position after ply ${ply}, which a Game cannot hold; use treeFromPdn`,
    );
  }

  const { tags, reason, ...state } = splitStateTags(record.tags);
  const line = { ...record, position: start, tags, moves: moves.map(({ move }) => move) };
  const isAborted = winner === undefined && reason === 'aborted';
  const game = replayLine(line, draws === undefined ? state.draws : draws, winner !== null);
  if (winner && game.outcome?.winner === null) game.playedOn = game.ply + 1;
  if (winner === null && !reason && game.canClaimDraw) game.claimDraw();
  if (!game.outcome && (winner !== undefined || isAborted)) {
    game.end({ winner: winner ?? null, reason: reason ?? RECORDED });
  }
  return game;
}
