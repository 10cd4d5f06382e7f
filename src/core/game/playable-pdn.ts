import { DraughtsError } from '../../plumbing/errors.js';
import { checkPdnGame } from '../pdn/check-game.js';
import { parsePdn } from '../pdn/read.js';
import type { PdnChunk } from '../pdn/text/chunks.js';
import type { PdnGame, PdnOptions, PdnProblem } from '../pdn/types.js';
import type { Position } from '../position/position.js';
import type { Variant } from '../rules/variant.js';
import { sameVariant } from '../variants/describe.js';
import type { GameRecord } from './record.js';

/**
 * The one game of a text, or a game that has been read already, with its record. Throws `invalid-pdn` if it has no
 * first position, or a problem that `isFatal`.
 */
export function playablePdn<V extends Variant>(
  pdn: PdnChunk | PdnGame,
  options: PdnOptions,
  isFatal: (problem: PdnProblem) => boolean = ({ severity }) => severity === 'error',
): PdnGame & { readonly record: GameRecord<V> } {
  const game = isPdnGame(pdn) ? checkPdnGame('The game', pdn) : onlyGame(parsePdn(pdn, options));
  const { variant } = options;
  if (game === pdn && variant && !(game.variant && sameVariant(variant, game.variant))) {
    throw new DraughtsError(
      'invalid-argument',
      'This game has been read already, so give the variant option to parsePdn',
    );
  }
  return pdnToPlay(game, isFatal);
}

/** As `playablePdn`, for a game that has been read, so that its caller need not bundle the reader. */
export function pdnToPlay<V extends Variant>(
  game: PdnGame,
  isFatal: (problem: PdnProblem) => boolean,
): PdnGame & { readonly record: GameRecord<V> } {
  const { start, problems } = game;
  const problem = problems.find((each) =>
    start ? isFatal(each) : each.severity === 'error' || each.code === 'unknown-variant',
  );
  if (problem) {
    throw new DraughtsError(
      'invalid-pdn',
      `Line ${problem.line}, column ${problem.column}: ${problem.message}`,
    );
  }
  if (!start) throw new DraughtsError('invalid-pdn', 'The game has no first position');
  // A game built by hand may leave out what has a default.
  const { comments = [], unread = '', quietPlies = 0, moveNumber = 1 } = game as Partial<PdnGame>;
  const record = {
    start: { position: start as Position<V>, quietPlies, moveNumber },
    tags: Object.freeze({ ...game.tags }),
    guessedFrom: game.guessedFrom,
  };
  return { ...game, comments, unread, record };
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
