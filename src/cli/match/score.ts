/** For the first player. */
export interface Score {
  wins: number;
  draws: number;
  losses: number;
}

/** The share of the points, with the margin of its 95% confidence interval. */
export function shareOf({ wins, draws, losses }: Score): { share: number; margin: number } {
  const games = wins + draws + losses;
  const share = (wins + draws / 2) / games;
  return { share, margin: 1.96 * Math.sqrt(((wins + draws / 4) / games - share ** 2) / games) };
}

function eloOf(share: number): number {
  return share <= 0 ? -Infinity : share >= 1 ? Infinity : 400 * Math.log10(share / (1 - share));
}

export function formatScore(score: Score): string {
  const { wins, draws, losses } = score;
  const counts = `+${wins} =${draws} -${losses}`;
  if (wins + draws + losses === 0) return counts;
  const { share, margin } = shareOf(score);
  const elo = eloOf(share);
  // Games that all end alike show no spread, which is no proof that there is none.
  const spread = margin > 0 ? (eloOf(share + margin) - eloOf(share - margin)) / 2 : Infinity;
  const [difference, error] = [elo, spread].map((number) =>
    Number.isFinite(number) ? Math.abs(Math.round(number)) : 'inf',
  );
  return `${counts}, ${(100 * share).toFixed(1)}%, Elo ${elo < 0 ? '-' : '+'}${difference!} ± ${error!}`;
}
