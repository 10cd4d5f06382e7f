import { Game, getVariant } from 'draughtskit';
import { engineOf } from './players.js';
import { type Row, sum } from './row.js';

const PLIES = 60;
const MILLISECONDS = 100;

interface Work {
  nodes: number;
  milliseconds: number;
}

/** Over the positions of a game that each job plays. The builds take turns, and ours comes first. */
export function nodeRateRow(id: string, folders: readonly string[]): Row<Work[]> {
  return {
    name: `${id}, nodes a second`,
    measure() {
      const builds = folders.map((folder) => ({
        search: engineOf(folder, id),
        nodes: 0,
        milliseconds: 0,
      }));
      const game = new Game(getVariant(id));
      // Until the search is compiled.
      for (const folder of folders) engineOf(folder, id)(game, 5 * MILLISECONDS);
      while (!game.outcome && game.ply < PLIES) {
        const moves = builds.map((build) => {
          const start = performance.now();
          const { nodes, move } = build.search(game, MILLISECONDS);
          build.milliseconds += performance.now() - start;
          build.nodes += nodes;
          return move!;
        });
        game.play(moves[0]!);
      }
      return builds;
    },
    format(parts) {
      const [ours, theirs] = folders.map((_, build) => {
        const works = parts.map((part) => part[build]!);
        return sum(works, 'nodes') / sum(works, 'milliseconds') / 1000;
      });
      return `${ours!.toFixed(2)} M | ${theirs ? `${(ours! / theirs).toFixed(2)}×` : ''}`;
    },
  };
}
