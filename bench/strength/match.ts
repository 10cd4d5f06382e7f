import { type Color, Game, type MoveInput, type Variant, variantToJSON } from 'draughtskit';
import { levelOpenings } from '../../src/cli/match/openings.js';
import { type Score, shareOf } from '../../src/cli/match/score.js';
import { variantFromJSON } from '../../src/core/index.js';

export type Player = (game: Game) => MoveInput | Promise<MoveInput>;
/** Gives a player for each game. */
export type Side = () => Player;

/** Longer games are drawn. */
const MAX_PLIES = 300;

/** The score of the side that `playOut` is told the colour of, with each opening played from both. */
export async function scoreOver(
  variant: Variant,
  games: number,
  playOut: (game: Game, color: Color) => Promise<Game>,
): Promise<Score> {
  const score = { wins: 0, draws: 0, losses: 0 };
  // The openings are games of the source's, and the players are the built package's.
  const openings = levelOpenings(variantFromJSON(variantToJSON(variant)));
  for (let pair = 0; pair < games / 2; pair++) {
    const { history } = openings.next().value;
    for (const color of ['white', 'black'] as const) {
      const game = new Game(variant);
      for (const { move } of history) game.play(move);
      const winner = (await playOut(game, color)).outcome?.winner;
      score[!winner ? 'draws' : winner === color ? 'wins' : 'losses']++;
    }
  }
  return score;
}

/** The first side's score. */
export function playMatch(
  variant: Variant,
  games: number,
  first: Side,
  second: Side,
): Promise<Score> {
  return scoreOver(variant, games, async (game, color) => {
    const [ours, theirs] = [first(), second()];
    while (!game.outcome && game.ply < MAX_PLIES) {
      game.play(await unlessForced(game.turn === color ? ours : theirs)(game));
    }
    return game;
  });
}

export function unlessForced(player: Player): Player {
  return (game) => {
    const [only, another] = game.legalMoves();
    return another ? player(game) : only!;
  };
}

/** With the margin of a 95% confidence interval. */
export function formatScore(score: Score): string {
  const { share, margin } = shareOf(score);
  return `+${score.wins} =${score.draws} −${score.losses} | ${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
}
