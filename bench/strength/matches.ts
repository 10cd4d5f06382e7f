import { type Game, gameFromJSON } from 'draughtskit';
import { Match } from '../../src/cli/match/match.js';
import { levelOpenings } from '../../src/cli/match/openings.js';
import type { Player } from '../../src/cli/match/player.js';
import { type Score, shareOf } from '../../src/cli/match/score.js';
import { getVariant } from '../../src/core/index.js';
import { type Row, shareFor, sum } from './row.js';

type Part = Score & { unfinished: number };
/** Starts the two players, and lends them to `play`. */
export type Pairing = (play: (first: Player, second: Player) => Promise<Part>) => Promise<Part>;

/** The first player's score, with the margin of its 95% interval. */
export function matchRow(id: string, name: string, games: number, pairing: Pairing): Row<Part> {
  return {
    name: `${id}, ${name}`,
    measure: (job) =>
      pairing(async (...players) => {
        // The openings are games of the source's, and the players are the built package's.
        const source = levelOpenings(getVariant(id));
        const all = Array.from({ length: Math.ceil(games / 2) }, () => source.next().value);
        const openings = shareFor(job, all).map((opening) => gameFromJSON(opening.toJSON()));
        const match = new Match(players);
        await match.play(openings.values() as Iterator<Game, never>, 2 * openings.length);
        for (const player of players) await player.close?.();
        return { ...match.score, unfinished: match.unfinished };
      }),
    format(parts) {
      const [wins, draws, losses] = [sum(parts, 'wins'), sum(parts, 'draws'), sum(parts, 'losses')];
      const { share, margin } = shareOf({ wins, draws, losses });
      const unfinished = sum(parts, 'unfinished');
      const rest = unfinished > 0 ? `, ${unfinished} unfinished` : '';
      return `+${wins} =${draws} −${losses}${rest} | ${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
    },
  };
}
