import { Game, type Variant } from '../../core/index.js';
import { search } from '../../search/index.js';
import { seededRandom } from './random.js';

const PLIES = 4;
const LEVEL = 30;
/** After so many tries in a row, an opening is taken though it is lopsided or has been played. */
const PATIENCE = 200;

/** Random openings that a search finds level, the same on every run. */
export function* levelOpenings(variant: Variant): Generator<Game, never> {
  const seen = new Set<string>();
  const random = seededRandom(11);
  for (let tries = 1; ; tries++) {
    const game = new Game(variant);
    while (game.ply < PLIES && !game.outcome) {
      const moves = game.legalMoves();
      game.play(moves[Math.floor(random() * moves.length)]!);
    }
    const { key } = game.position;
    if (
      tries < PATIENCE &&
      (seen.has(key) || Math.abs(search(game, { nodes: 5000 }).score) > LEVEL)
    ) {
      continue;
    }
    seen.add(key);
    tries = 0;
    yield game;
  }
}
