import { createBoard } from '../board/board.js';
import { noProgress } from '../rules/draws/counts.js';
import { LONE_KING, materialLimit } from '../rules/draws/endings.js';
import { repetition } from '../rules/draws/repetition.js';
import { mostKings, mostPieces } from '../rules/precedence.js';
import { builtIn } from './built-in.js';
import { english } from './english.js';

/** Spanish draughts: flying kings, men capture forwards only, most pieces and then most kings. */
export const spanish = /* @__PURE__ */ builtIn({ gameType: 24 }, () => ({
  ...english,
  id: 'spanish',
  name: 'Spanish draughts',
  board: createBoard({ width: 8, height: 8, played: 'other-color', numberedFrom: 'bottom-right' }),
  firstPlayer: 'white',
  movement: { ...english.movement, flyingKings: true },
  capture: { ...english.capture, precedence: [mostPieces, mostKings] },
  // The Portuguese federation's counts; no Spanish text was found.
  draws: [
    repetition(3),
    noProgress({ plies: 40 }),
    materialLimit({
      id: 'three-kings-on-long-diagonal',
      plies: 24,
      ending: 'three kings against one, once they hold the long diagonal',
      material: { side: { kings: 3, men: 0, onLongDiagonal: true }, against: LONE_KING },
      resetBy: 'capture',
    }),
  ],
}));
