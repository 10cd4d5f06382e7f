import * as core from 'draughtskit';
import { search } from 'draughtskit/search';
import { weightsFor } from 'draughtskit/weights';
import { releasedBuild } from './rivals.js';

const PLIES_APART = 10;
const MILLISECONDS = 300;

/** Nodes a second in international, over the positions of one game. The two builds take turns. */
export function compareNodeRates(): string {
  const old = releasedBuild();
  const weights = weightsFor(core.international);
  const game = new core.Game(core.international);
  let [ours, theirs, searches] = [0, 0, 0];
  while (!game.outcome && game.ply < 100) {
    if (game.ply % PLIES_APART === 0) {
      ours += search(game, { milliseconds: MILLISECONDS, weights }).nodes;
      theirs += old.search(old.gameFromJSON(game.toJSON()), { milliseconds: MILLISECONDS }).nodes;
      searches++;
    }
    game.play(search(game, { depth: 6, weights }).move!);
  }
  const rate = ours / (searches * MILLISECONDS * 1000);
  return `Nodes a second: ${rate.toFixed(2)} M, ${(ours / theirs).toFixed(2)} times af300df's`;
}
