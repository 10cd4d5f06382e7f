import { seededRandom } from '../../src/cli/match/random.js';
import { Cursor, Game, opponent, type Position, type Variant } from '../../src/core/index.js';
import { Deepening } from '../../src/search/deepening.js';
import type { Evaluator } from '../../src/search/evaluation/evaluator.js';
import { Budget } from '../../src/search/limits.js';
import { winInOf } from '../../src/search/scores.js';

/** A quiet position from a game. Both figures are for the side to move. */
export interface Sample {
  readonly position: Position;
  /** What the search made of it. */
  readonly score: number;
  /** How the game ended: 1, ½ or 0. */
  readonly result: number;
}

const NODES = 400;
const MAX_PLIES = 240;
/** Random moves at the start, and now and then later, show the evaluation what bad positions are. */
const RANDOM_OPENING = 8;
const RANDOM_SHARE = 0.02;

export function playGames(
  variant: Variant,
  evaluator: Evaluator,
  games: number,
  seed: number,
): Sample[] {
  const random = seededRandom(seed);
  return Array.from({ length: games }, () => playGame(variant, evaluator, random)).flat();
}

function playGame(variant: Variant, evaluator: Evaluator, random: () => number): Sample[] {
  const knowledge = {
    evaluate: evaluator.evaluate.bind(evaluator),
    tables: undefined,
    reduces: true,
  };
  const game = new Game(variant);
  const seen: Omit<Sample, 'result'>[] = [];
  let winner;
  while (!game.outcome && game.ply < MAX_PLIES && !winner) {
    const { position, turn } = game;
    const moves = game.legalMoves();
    if (moves.length === 1 || game.ply < RANDOM_OPENING || random() < RANDOM_SHARE) {
      game.play(moves[Math.floor(random() * moves.length)]!);
      continue;
    }
    const { move, score } = new Deepening(game, new Budget({ nodes: NODES }), knowledge, 1).run();
    const other = opponent(turn);
    const cursor = new Cursor(position);
    if (winInOf(score) !== undefined) {
      winner = score > 0 ? turn : other;
    } else if (!cursor.canCapture(turn) && !evaluator.isDrawish(cursor, score > 0 ? turn : other)) {
      seen.push({ position, score });
    }
    game.play(move!);
  }
  winner ??= game.outcome?.winner;
  return seen.map((sample) => ({
    ...sample,
    result: winner ? Number(winner === sample.position.turn) : 0.5,
  }));
}
