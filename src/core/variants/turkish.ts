import { createBoard } from '../board/board.js';
import { FORWARD_AND_SIDEWAYS, ORTHOGONALS } from '../board/directions.js';
import { onePieceEach } from '../rules/draws/dead-positions.js';
import { repetition } from '../rules/draws/repetition.js';
import { mostPieces } from '../rules/precedence.js';
import { opponentCannotMove } from '../rules/wins.js';
import { builtIn } from './built-in.js';

/** Turkish draughts: all 64 squares, and every move runs along a rank or a file. */
export const turkish = /* @__PURE__ */ builtIn({ gameType: 30 }, () => ({
  id: 'turkish',
  name: 'Turkish draughts',
  board: createBoard({ width: 8, height: 8, played: 'all', notation: 'algebraic' }),
  layout: { rows: 2, emptyBackRows: 1 },
  firstPlayer: 'white',
  movement: { man: FORWARD_AND_SIDEWAYS, king: ORTHOGONALS, flyingKings: true },
  capture: {
    man: FORWARD_AND_SIDEWAYS,
    king: ORTHOGONALS,
    compulsory: true,
    precedence: [mostPieces],
    removal: 'immediate',
    mayReverse: false,
  },
  promotion: { duringCapture: 'passes-through' }, // TÜDAF: it goes on sideways, as a man
  wins: [opponentCannotMove],
  draws: [onePieceEach, repetition(3)],
}));
