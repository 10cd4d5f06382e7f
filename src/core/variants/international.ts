import { createBoard } from '../board/board.js';
import { DIAGONALS, FORWARD_DIAGONALS } from '../board/directions.js';
import { noProgress } from '../rules/draws/counts.js';
import {
  LONE_KING,
  materialLimit,
  THREE_WITH_KING,
  twoAgainstKingLimit,
} from '../rules/draws/endings.js';
import { repetition } from '../rules/draws/repetition.js';
import { mostPieces } from '../rules/precedence.js';
import type { Variant } from '../rules/variant.js';
import { opponentCannotMove } from '../rules/wins.js';
import { builtIn } from './built-in.js';

/** All but the draws, so that a game with other draws does not bundle these limits on endings. */
export function internationalPlay(): Omit<Variant, 'id' | 'name' | 'draws'> {
  return {
    board: createBoard({ width: 10, height: 10 }),
    layout: { rows: 4 },
    firstPlayer: 'white',
    movement: { man: FORWARD_DIAGONALS, king: DIAGONALS, flyingKings: true },
    capture: { man: DIAGONALS, king: DIAGONALS, compulsory: true, precedence: [mostPieces] }, // FMJD 4.13
    promotion: { duringCapture: 'passes-through' }, // FMJD 4.15
    wins: [opponentCannotMove],
  };
}

/** International draughts: 10×10, flying kings, and the longest capture is compulsory. */
export const international = /* @__PURE__ */ builtIn({ gameType: 20, twoPointWin: true }, () => ({
  id: 'international',
  name: 'International draughts',
  ...internationalPlay(),
  // FMJD article 6
  draws: [
    repetition(3),
    noProgress({ plies: 50 }),
    materialLimit({
      id: 'three-against-king',
      plies: 32,
      ending: 'three pieces, one of them a king, against a lone king',
      material: { side: THREE_WITH_KING, against: LONE_KING },
      resetBy: 'nothing',
    }),
    twoAgainstKingLimit(),
  ],
}));
