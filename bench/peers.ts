import { createRequire } from 'node:module';
import {
  EnglishDraughts,
  type EnglishDraughtsEngine,
  EnglishDraughtsEngineFactory,
} from 'rapid-draughts/english';
import { seededRandom } from '../src/cli/match/random.js';

// The same work on the two npm peers, with leaves counted in bulk there too.

function countRapid(engine: EnglishDraughtsEngine, depth: number): number {
  const { moves } = engine;
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) {
    const next = engine.clone();
    next.move(move);
    leaves += countRapid(next, depth - 1);
  }
  return leaves;
}

function rapidPerft(depth: number): number {
  return countRapid(EnglishDraughtsEngineFactory.setup(), depth);
}

/** Returns the plies played. */
function rapidRandomGames(games: number, random: () => number): number {
  let plies = 0;
  for (let index = 0; index < games; index++) {
    // Its default history is shared between games.
    const game = EnglishDraughts.setup(undefined, { moves: [], boards: [] });
    for (; (game.status as string) === 'playing'; plies++) {
      const { moves } = game;
      game.move(moves[Math.floor(random() * moves.length)]!);
    }
  }
  return plies;
}

interface DraughtsGame {
  moves(): object[];
  move(move: object): unknown;
  undo(): unknown;
}

const Draughts = createRequire(import.meta.url)('draughts') as new () => DraughtsGame;

function countDraughts(game: DraughtsGame, depth: number): number {
  const moves = game.moves();
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) {
    game.move(move);
    leaves += countDraughts(game, depth - 1);
    game.undo();
  }
  return leaves;
}

function draughtsPerft(depth: number): number {
  return countDraughts(new Draughts(), depth);
}

export const PEERS = {
  rapid: (): number => rapidPerft(8),
  rapidGames: (): number => rapidRandomGames(1000, seededRandom(3)),
  draughts: (): number => draughtsPerft(5),
};

export type PeerName = keyof typeof PEERS;
