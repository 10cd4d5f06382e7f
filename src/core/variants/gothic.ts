import { createBoard } from '../board/board.js';
import { ALL_DIRECTIONS, FORWARD_AND_SIDEWAYS, FORWARD_DIAGONALS } from '../board/directions.js';
import { repetition } from '../rules/draws/repetition.js';
import { mostPieces } from '../rules/precedence.js';
import { opponentCannotMove } from '../rules/wins.js';
import { builtIn } from './built-in.js';

/** Gothic draughts: all 64 squares, and men that step diagonally but capture in five directions. */
export const gothic = /* @__PURE__ */ builtIn({}, () => ({
  id: 'gothic',
  name: 'Gothic draughts',
  board: createBoard({ width: 8, height: 8, played: 'all', notation: 'algebraic' }),
  layout: { rows: 2 },
  firstPlayer: 'white',
  movement: { man: FORWARD_DIAGONALS, king: ALL_DIRECTIONS, flyingKings: false },
  capture: {
    man: [...FORWARD_AND_SIDEWAYS, ...FORWARD_DIAGONALS],
    king: ALL_DIRECTIONS,
    compulsory: true,
    precedence: [mostPieces],
  },
  promotion: { duringCapture: 'ends-move' },
  wins: [opponentCannotMove],
  draws: [repetition(3)],
}));
