import { createBoard } from '../board/board.js';
import { noProgress } from '../rules/draws/counts.js';
import { LONE_KING, materialLimit } from '../rules/draws/endings.js';
import { repetition } from '../rules/draws/repetition.js';
import { builtIn } from './built-in.js';
import { international } from './international.js';

/** American pool checkers: the international moves on 8×8, with a free choice of capture. */
export const pool = /* @__PURE__ */ builtIn({ gameType: 23 }, () => ({
  ...international,
  id: 'pool',
  name: 'Pool checkers',
  board: createBoard({ width: 8, height: 8 }),
  layout: { rows: 3 },
  firstPlayer: 'black',
  capture: { ...international.capture, precedence: [] },
  draws: [
    repetition(3),
    noProgress({ plies: 60 }), // APCA rule 26
    materialLimit({
      id: 'three-kings-against-king',
      plies: 26,
      ending: 'three kings against one',
      material: { side: { kings: 3, men: 0 }, against: LONE_KING },
    }),
  ],
}));
