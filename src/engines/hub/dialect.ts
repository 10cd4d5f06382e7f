import { HUB_WINS, type WinBand } from './scores.js';
import type { Greeting } from './session.js';

/** How one engine departs from Hub as Scan speaks it. */
export interface Dialect {
  readonly wins: WinBand;
  /** Whether it searches on past `level depth` and `level nodes`. */
  readonly ignoresCounts: boolean;
  /** Whether each depth has an `info` line for every move, and not only for the best. */
  readonly isMultiPv: boolean;
}

/** From a report on version 1.63, in which no evaluation reached 35 men. */
const KINGSROW_WINS: WinBand = { floor: 3500, top: 4000 };

/** Goes by the name, since a score of 39.97 is a win from Kingsrow and an evaluation from Scan. */
export function dialectOf({ id, parameters }: Greeting): Dialect {
  const isKingsrow = /kingsrow/i.test(id.name ?? '');
  return {
    wins: isKingsrow ? KINGSROW_WINS : HUB_WINS,
    ignoresCounts: isKingsrow,
    isMultiPv: parameters.get('multi-pv')?.value === 'true',
  };
}
