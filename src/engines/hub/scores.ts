import { scoreKind, TABLE_WIN, WIN } from '../../common/scores.js';
import type { SearchLine } from '../../search/index.js';

// Hub gives a score in men, and the library in hundredths of a man, as every number here is.

export type Score = Pick<SearchLine, 'score' | 'winIn'>;

/** Scores above `floor` are wins: `top`, less one for each ply. */
export interface WinBand {
  readonly floor: number;
  readonly top: number;
}

export const HUB_WINS: WinBand = { floor: 9000, top: 10_000 };
/** Scan counts the plies to its bitbases, which hold no distance to the end. */
const DATABASE_WINS: WinBand = { floor: 8000, top: 9000 };

export const NO_SCORE: Score = { score: 0, winIn: undefined };

/** `sign` is -1 for a loss. */
export function forcedWin(sign: number, plies: number): Score {
  return { score: sign * (WIN - plies), winIn: plies && sign * plies };
}

/** `ownWins` is where the engine puts its wins, if not where Hub does. */
export function parseHubScore(men: number, ownWins: WinBand = HUB_WINS): Score {
  const sign = Math.sign(men);
  const size = Math.min(HUB_WINS.top, Math.round(100 * Math.abs(men)));
  const holds = ({ floor, top }: WinBand): boolean => size > floor && size <= top;
  const wins = [ownWins, HUB_WINS].find(holds);
  if (wins) return forcedWin(sign, wins.top - size);
  const score = holds(DATABASE_WINS) ? TABLE_WIN - (DATABASE_WINS.top - size) : size;
  return { score: score && sign * score, winIn: undefined };
}

export function formatHubScore({ score, winIn }: Score): string {
  const within = ({ floor, top }: WinBand, plies: number): number =>
    Math.max(floor + 1, top - Math.max(0, plies));
  let size = Math.abs(score);
  if (winIn !== undefined) size = within(HUB_WINS, Math.abs(winIn));
  else if (scoreKind(score) === 'tables') size = within(DATABASE_WINS, TABLE_WIN - size);
  else size = Math.min(size, DATABASE_WINS.floor);
  return ((Math.sign(score) * size) / 100).toFixed(2);
}
