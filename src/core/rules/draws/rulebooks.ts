import { COLORS } from '../../board/piece.js';
import type { DrawRule, PositionView } from '../variant.js';
import { endgameLimit, noProgress } from './counts.js';
import {
  againstLoneKing,
  balanceLimit,
  longDiagonalLimit,
  twoAgainstKingLimit,
} from './endings.js';
import { repetition } from './repetition.js';

// Sets of draw rules that belong to no single variant.

/** FMJD Section 64, article 7.2, less the long-diagonal clause (7.2.7), which needs a square board. */
export function section64Draws(): DrawRule[] {
  return [
    repetition(3), // 7.2.3
    // 7.2.4
    endgameLimit({
      id: 'kings-against-king',
      plies: 30,
      ending: 'three or more kings against a lone king',
      applies: againstLoneKing((kings) => kings >= 3),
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
    endgameLimit({
      id: 'short-ending',
      plies: 10,
      ending: 'kings on both sides, at most two pieces each and at most one man',
      applies: isBrazilianShortEnding,
      resetBy: 'nothing',
    }),
    longDiagonalLimit(),
  ];
}

/** KK–KK, KK–KM, KK–K, KM–K or K–K. */
function isBrazilianShortEnding(position: PositionView): boolean {
  return (
    COLORS.every((color) => position.count(color) <= 2 && position.count(color, 'king') > 0) &&
    position.count('white', 'man') + position.count('black', 'man') <= 1
  );
}
