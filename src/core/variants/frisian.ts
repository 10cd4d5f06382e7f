import { ALL_DIRECTIONS } from '../board/directions.js';
import { kingAgainstKing } from '../rules/draws/dead-positions.js';
import { LONE_KING, materialLimit } from '../rules/draws/endings.js';
import { highestValue, withKing } from '../rules/precedence.js';
import { builtIn } from './built-in.js';
import { international } from './international.js';

/** Frisian draughts: 10×10, with captures along ranks and files as well as diagonals. */
export const frisian = /* @__PURE__ */ builtIn({ gameType: 40 }, () => ({
  ...international,
  id: 'frisian',
  name: 'Frisian draughts',
  movement: { ...international.movement, kingMoveLimit: 3 }, // Article 17
  capture: {
    man: ALL_DIRECTIONS,
    king: ALL_DIRECTIONS,
    compulsory: true,
    precedence: [highestValue, withKing], // Article 11
  },
  // Articles 18 and 21
  draws: [
    kingAgainstKing,
    materialLimit({
      id: 'two-kings-against-king',
      plies: 14,
      ending: 'two kings against one',
      material: { side: { kings: 2, men: 0 }, against: LONE_KING },
    }),
  ],
}));
