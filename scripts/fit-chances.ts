import { Game, getVariant, type Variant } from 'draughtskit';
import { Engine, whiteScore } from 'draughtskit/search';
import { weightsFor } from 'draughtskit/weights';
import { seededRandom } from '../src/cli/match/random.js';
import { SCALES } from '../src/common/chances.js';
import { expectedResult } from '../src/common/scores.js';

// Prints the scale of each family, or of those named, for `src/common/chances.ts`: the one under
// which the results of self-play are likeliest, given the scores along the way.

const GAMES = 300;
/** About a club player's strength. */
const NODES = 2000;
/** Enough to unbalance many games. */
const MAX_RANDOM_PLIES = 12;
/** Longer games are drawn. A won ending with short kings can take a hundred plies. */
const MAX_PLIES = 400;
/** Beyond this, one game that is not won would outweigh all the rest. */
const MAX_SCORE = 500;

/** Both are White's. */
interface Sample {
  readonly score: number;
  readonly result: number;
}

function playOne(variant: Variant, random: () => number): Sample[] {
  const engine = new Engine(variant, { weights: weightsFor(variant) });
  const game = new Game(variant);
  const randomPlies = 2 + Math.floor(MAX_RANDOM_PLIES * random());
  const scores: number[] = [];
  while (!game.outcome && game.ply < MAX_PLIES) {
    const moves = game.legalMoves();
    if (game.ply < randomPlies || moves.length === 1) {
      game.play(moves[Math.floor(moves.length * random())]!);
      continue;
    }
    const { score, move } = engine.search(game, { nodes: NODES });
    if (Math.abs(score) < MAX_SCORE) scores.push(whiteScore(score, game.turn));
    game.play(move!);
  }
  const winner = game.outcome?.winner;
  return scores.map((score) => ({ score, result: winner ? Number(winner === 'white') : 0.5 }));
}

function logLikelihood(samples: readonly Sample[], scale: number): number {
  return samples.reduce((sum, { score, result }) => {
    const expected = expectedResult(score, scale);
    return sum + result * Math.log(expected) + (1 - result) * Math.log(1 - expected);
  }, 0);
}

const named = process.argv.slice(2);
for (const family of named.length > 0 ? named : Object.keys(SCALES)) {
  const random = seededRandom(1);
  const samples = Array.from({ length: GAMES }, () => playOne(getVariant(family), random)).flat();
  const [best] = Array.from({ length: 200 }, (_, step) => 20 + 5 * step)
    .map((scale) => ({ scale, fit: logLikelihood(samples, scale) }))
    .sort((a, b) => b.fit - a.fit);
  console.log(`${family}: ${best!.scale}, // from ${samples.length} positions`);
}
