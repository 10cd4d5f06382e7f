import {
  english,
  Game,
  gameFromJSON,
  international,
  parsePdn,
  perft,
  type Position,
  type Variant,
} from 'draughtskit';
import { seededRandom, type Work } from './measure.js';

export function perftThroughPositions(position: Position, depth: number): number {
  const moves = position.legalMoves();
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) leaves += perftThroughPositions(position.after(move), depth - 1);
  return leaves;
}

/** `perft` at the first depth that has so many leaves. */
export function perftOfSize(position: Position, leaves: number): Work {
  let depth = 1;
  while (perft(position, depth) < leaves) depth++;
  return () => perft(position, depth);
}

export function randomGame(
  variant: Variant,
  random: () => number,
  maxPlies: number = Infinity,
): Game {
  const game = new Game(variant);
  while (!game.outcome && game.ply < maxPlies) {
    const moves = game.legalMoves();
    game.play(moves[Math.floor(random() * moves.length)]!);
  }
  return game;
}

export function repeat(times: number, work: Work): number {
  let units = 0;
  for (let time = 0; time < times; time++) units += work();
  return units;
}

/** An international game that is still going on after 100 plies, as saved JSON. */
export function savedLongGame(): string {
  const random = seededRandom(1);
  for (;;) {
    const game = randomGame(international, random, 100);
    if (!game.outcome) return JSON.stringify(game);
  }
}

/** What a stateless server does for one request, JSON text included. */
export function serveOneMove(saved: string): Work {
  const { from, to, path } = gameFromJSON(saved).legalMoves()[0]!;
  return () => {
    const game = gameFromJSON(saved);
    const checked = game.validate({ from, to, path }, { player: 'white' });
    if (!checked.ok) throw new Error(checked.error.message);
    game.play(checked.move);
    return JSON.stringify(game).length > saved.length ? 1 : 0;
  };
}

/** English games of the usual length, for when no real archive is at hand. */
export function generatedArchive(games: number): Uint8Array {
  const random = seededRandom(2);
  const texts = Array.from({ length: games }, () => randomGame(english, random, 54).toPdn());
  return new TextEncoder().encode(texts.join('\n'));
}

export function readArchive(bytes: Uint8Array, variant?: Variant): Work {
  return () => parsePdn(bytes, { variant }).length;
}
