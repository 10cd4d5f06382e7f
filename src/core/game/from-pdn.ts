import { checkFields } from '../checks.js';
import { DraughtsError } from '../errors.js';
import { startingFen } from '../notation/fen.js';
import { checkPdnGame } from '../pdn/check-game.js';
import { READ_OPTIONS } from '../pdn/game-reader.js';
import { parsePdn, type PdnChunk } from '../pdn/read.js';
import type { PdnGame, PdnOptions } from '../pdn/types.js';
import type { Position } from '../position/position.js';
import type { Variant } from '../rules/variant.js';
import { Game } from './game.js';
import { checkDrawMode, type DrawMode } from './options.js';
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
  const record = isPdnGame(pdn)
    ? checkPdnGame('The game', pdn)
    : onlyGame(parsePdn(pdn, readOptions));
  if (record === pdn && options.variant && options.variant !== record.variant) {
    throw new DraughtsError(
      'invalid-argument',
      'This game has been read already, so give the variant option to parsePdn',
    );
  }
  const start = checkPlayable(record) as Position<V>;

  const mode = checkDrawMode(
    'options.draws',
    draws ?? splitStateTags(record.tags).draws ?? 'automatic',
  );
  const { game, passedDraw } = replay(record, start, mode);
  return passedDraw && draws === undefined && mode !== 'claimed'
    ? replay(record, start, 'claimed').game
    : game;
}

function isPdnGame(pdn: unknown): pdn is PdnGame {
  return (
    typeof pdn === 'object' &&
    pdn !== null &&
    'moves' in pdn &&
    'problems' in pdn &&
    pdn.problems !== undefined
  );
}

function onlyGame(games: PdnGame[]): PdnGame {
  if (games.length === 1) return games[0]!;
  const count =
    games.length === 0 ? 'no game' : `${games.length} games; use parsePdn to read them all`;
  throw new DraughtsError('invalid-pdn', `The text holds ${count}`);
}

/** Returns the first position. */
function checkPlayable({ problems, start, moves, finalSetup }: PdnGame): Position {
  const problem = problems.find(
    ({ severity, code }) => severity === 'error' || (!start && code === 'unknown-variant'),
  );
  if (problem || !start) {
    const cause = problem
      ? `Line ${problem.line}, column ${problem.column}: ${problem.message}`
      : 'The game has no first position';
    throw new DraughtsError('invalid-pdn', cause);
  }
  const jump = moves.findIndex(({ before }, ply) => !before.equals(moves[ply - 1]?.after ?? start));
  if (jump >= 0 || finalSetup) {
    const ply = jump >= 0 ? jump : moves.length;
    throw new DraughtsError(
      'invalid-pdn',
      `A set-up replaces the position after ply ${ply}, which a Game cannot hold; use parsePdn`,
    );
  }
  return start;
}

function replay<V extends Variant>(
  record: PdnGame,
  start: Position<V>,
  draws: DrawMode,
): { game: Game<V>; passedDraw: boolean } {
  const { moves, winner } = record;
  const { tags, reason } = splitStateTags(record.tags);
  const game = new Game(start.variant, {
    fen: startingFen({ ...record, position: start }),
    draws,
    tags,
  });
  let passedDraw = false;

  function playOnIfDrawn(): void {
    if (game.outcome?.winner !== null) return;
    game.playedOn = game.ply + 1;
    passedDraw = true;
  }

  for (const { move } of moves) {
    playOnIfDrawn();
    game.play(move);
  }
  if (winner) playOnIfDrawn();
  // An unfinished game that could be claimed is still unfinished.
  else if (winner === undefined && game.outcome?.winner === null) passedDraw = true;
  if (winner === null && !reason && game.canClaimDraw) game.claimDraw();
  if (winner !== undefined && !game.outcome) game.end({ winner, reason: reason ?? RECORDED });
  return { game, passedDraw };
}
