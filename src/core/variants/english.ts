import { createBoard } from '../board/board.js';
import { DIAGONALS, FORWARD_DIAGONALS } from '../board/directions.js';
import { noProgress } from '../rules/draws/counts.js';
import { repetition } from '../rules/draws/repetition.js';
import { opponentCannotMove } from '../rules/wins.js';
import { builtIn } from './built-in.js';

/** English draughts, or American checkers: 8×8, short kings, men capture forwards only. */
export const english = /* @__PURE__ */ builtIn({ gameType: 21 }, () => ({
  id: 'english',
  name: 'English draughts',
  board: createBoard({ width: 8, height: 8 }),
  layout: { rows: 3 },
  firstPlayer: 'black',
  movement: { man: FORWARD_DIAGONALS, king: DIAGONALS, flyingKings: false },
  capture: { man: FORWARD_DIAGONALS, king: DIAGONALS, compulsory: true, precedence: [] },
  promotion: { duringCapture: 'ends-move' },
  wins: [opponentCannotMove],
  draws: [repetition(3), noProgress({ plies: 80 })], // WCDF: 40 moves each
}));
