import { Game, gameFromJSON, getVariant, type Variant } from 'draughtskit';
import { LiveGame, liveGameFromJSON } from 'draughtskit/live';
import { seededRandom } from '../../src/cli/match/random.js';
import { measureRates, repeat, type Work } from '../measure.js';

const random = seededRandom(1);

function randomLiveGame(variant: Variant, plies: number): LiveGame {
  const live = new LiveGame(new Game(variant), { timeControl: '900+2' });
  let now = Date.now();
  for (let game = live.game; game.ply < plies; game = live.game) {
    if (game.outcome) return randomLiveGame(variant, plies);
    const moves = game.legalMoves();
    const move = moves[Math.floor(random() * moves.length)];
    live.act(game.turn, { type: 'move', move, ply: game.ply }, (now += 10_000 * random()));
  }
  return live;
}

function restoring(load: (text: string) => unknown, saved: object, times: number): Work {
  const text = JSON.stringify(saved);
  return () => repeat(times, () => (load(text) ? 1 : 0));
}

console.log(
  '| Restoring from JSON text | Game, µs | Live game, µs | Ratio |\n| --- | --: | --: | --: |',
);
for (const id of ['international', 'english']) {
  for (const plies of [100, 40, 10, 0]) {
    const live = randomLiveGame(getVariant(id), plies);
    const times = Math.ceil(200_000 / (plies + 5));
    const rates = measureRates([
      restoring(gameFromJSON, live.game, times),
      restoring(liveGameFromJSON, live, times),
    ]);
    const [plain, timed] = [...rates.values()].map((rate) => 1e6 / rate) as [number, number];
    const cells = [plain.toFixed(1), timed.toFixed(1), `${(timed / plain).toFixed(2)}×`];
    console.log(`| ${id}, ${plies} plies | ${cells.join(' | ')} |`);
  }
}
