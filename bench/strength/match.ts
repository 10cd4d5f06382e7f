import { Game, type MoveInput, type Variant } from 'draughtskit';
import { search } from 'draughtskit/search';
import { seededRandom } from '../measure.js';

export type Player = (game: Game) => MoveInput | Promise<MoveInput>;

export interface Score {
  wins: number;
  draws: number;
  losses: number;
}

/** Longer games are drawn. */
const MAX_PLIES = 300;
const OPENING_PLIES = 4;
const BALANCED = 30;

/** Different random openings that a search finds level. */
function balancedOpenings(variant: Variant, count: number): Game[] {
  const random = seededRandom(11);
  const openings = new Map<string, Game>();
  while (openings.size < count) {
    const game = new Game(variant);
    while (game.ply < OPENING_PLIES) {
      const moves = game.legalMoves();
      game.play(moves[Math.floor(random() * moves.length)]!);
    }
    if (Math.abs(search(game, { nodes: 5000 }).score) <= BALANCED) {
      openings.set(game.position.key, game);
    }
  }
  return [...openings.values()];
}

/** The first player's score, with each opening played from both sides. */
export async function playMatch(
  variant: Variant,
  games: number,
  first: Player,
  second: Player,
): Promise<Score> {
  const score = { wins: 0, draws: 0, losses: 0 };
  for (const opening of balancedOpenings(variant, games / 2)) {
    for (const color of ['white', 'black']) {
      const game = opening.clone();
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
export function formatScore({ wins, draws, losses }: Score): string {
  const games = wins + draws + losses;
  const mean = (wins + draws / 2) / games;
  const margin = 1.96 * Math.sqrt(((wins + draws / 4) / games - mean ** 2) / games);
  return `+${wins} =${draws} −${losses} | ${(100 * mean).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
}
