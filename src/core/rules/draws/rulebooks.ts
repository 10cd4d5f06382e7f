import type { DrawRule } from '../variant.js';
import { noProgress } from './counts.js';
import {
  balanceLimit,
  LONE_KING,
  longDiagonalLimit,
  materialLimit,
  twoAgainstKingLimit,
  UP_TO_TWO_WITH_KING,
} from './endings.js';
import { repetition } from './repetition.js';

// Sets of draw rules that belong to no single variant.

/** FMJD Section 64, article 7.2, less the long-diagonal clause (7.2.7), which needs a square board. */
export function section64Draws(): DrawRule[] {
  return [
    repetition(3), // 7.2.3
    // 7.2.4
    materialLimit({
      id: 'kings-against-king',
      plies: 30,
      ending: 'three or more kings against a lone king',
      material: { side: { kings: { min: 3 } }, against: LONE_KING },
    }),
    noProgress({ plies: 30 }), // 7.2.5
    balanceLimit(4, 60), // 7.2.6
    balanceLimit(6, 120),
    twoAgainstKingLimit(), // 7.2.8
  ];
}

/** Brazil's national draw rules, to use as `draws` in place of the FMJD's. */
export function brazilianNationalDraws(): DrawRule[] {
  return [
    repetition(3),
    noProgress({ plies: 40 }),
    materialLimit({
      id: 'short-ending',
      plies: 10,
      ending: 'kings on both sides, at most two pieces each and at most one man',
      // KK–KK, KK–KM, KK–K, KM–K or K–K.
      material: {
        side: UP_TO_TWO_WITH_KING,
        against: UP_TO_TWO_WITH_KING,
        total: { men: { max: 1 } },
      },
      resetBy: 'nothing',
    }),
    longDiagonalLimit(),
  ];
}
