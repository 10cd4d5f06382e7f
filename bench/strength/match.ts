import { Game, type MoveInput, type Variant } from 'draughtskit';
import { levelOpenings } from '../../src/cli/match/openings.js';
import { type Score, shareOf } from '../../src/cli/match/score.js';
import { getVariant } from '../../src/core/index.js';

export type Player = (game: Game) => MoveInput | Promise<MoveInput>;

/** Longer games are drawn. */
const MAX_PLIES = 300;

/** The first player's score, with each opening played from both sides. */
export async function playMatch(
  variant: Variant,
  games: number,
  first: Player,
  second: Player,
): Promise<Score> {
  const score = { wins: 0, draws: 0, losses: 0 };
  const openings = levelOpenings(getVariant(variant.id));
  for (let pair = 0; pair < games / 2; pair++) {
    const { history } = openings.next().value;
    for (const color of ['white', 'black']) {
      // The opening is a game of the source's, and the players are the built package's.
      const game = new Game(variant);
      for (const { move } of history) game.play(move);
      while (!game.outcome && game.ply < MAX_PLIES) {
        const [only, another] = game.legalMoves();
        game.play(another ? await (game.turn === color ? first : second)(game) : only!);
      }
      const winner = game.outcome?.winner;
      score[!winner ? 'draws' : winner === color ? 'wins' : 'losses']++;
    }
  }
  return score;
}

/** With the margin of a 95% confidence interval. */
export function formatScore(score: Score): string {
  const { share, margin } = shareOf(score);
  return `+${score.wins} =${score.draws} −${score.losses} | ${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
}
