import { Game, type Variant } from 'draughtskit';
import { bestMove } from './player.js';

/** Some variants have no limit of their own. */
const MAX_PLIES = 400;

export interface Score {
  wins: number;
  draws: number;
  losses: number;
}

/** Plays the search against random moves, with each colour in turn. */
export function matchAgainstRandom(
  variant: Variant,
  games: number,
  depth: number,
  random: () => number,
): Score {
  const score = { wins: 0, draws: 0, losses: 0 };
  for (let round = 0; round < games; round++) {
    const searcher = round % 2 === 0 ? 'white' : 'black';
    const game = new Game(variant);
    while (!game.outcome && game.ply < MAX_PLIES) {
      const moves = game.legalMoves();
      game.play(
        game.turn === searcher
          ? bestMove(game.position, depth)!
          : moves[Math.floor(random() * moves.length)]!,
      );
    }
    const winner = game.outcome?.winner;
    score[!winner ? 'draws' : winner === searcher ? 'wins' : 'losses']++;
  }
  return score;
}
