import { english, frisian, Game, international, turkish } from 'draughtskit';
import { search } from 'draughtskit/search';

const STARTS = [
  new Game(international),
  new Game(international, { fen: 'W:WK46,K47,K48,K49:BK1,K2,K3' }),
  new Game(english, { fen: 'W:WK29,K30,K31:BK1,K5' }),
  new Game(frisian, { fen: 'W:WK46,K47,K48:BK3,K4,K15' }),
  new Game(turkish, { fen: 'W:WKa1,Kb1,Kc2:BKh8,Kg7,Kf6' }),
];
const LIMITS = [5, 20, 100];
const ROUNDS = 20;

/** By how much searches pass their time limits, mostly in king endings. */
export function measureOverrun(): string {
  const overruns = Array.from({ length: ROUNDS }, () =>
    STARTS.flatMap((game) =>
      LIMITS.map((milliseconds) => {
        const start = performance.now();
        search(game, { milliseconds });
        return performance.now() - start - milliseconds;
      }),
    ),
  )
    .flat()
    .sort((a, b) => a - b);
  const at = (share: number): string =>
    overruns[Math.floor(share * (overruns.length - 1))]!.toFixed(1);
  return `Overrun in ${overruns.length} searches: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, most ${at(1)} ms`;
}
