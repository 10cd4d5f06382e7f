import { createBoard } from '../board/board.js';
import { ALL_DIRECTIONS, FORWARD_DIAGONALS, ORTHOGONALS } from '../board/directions.js';
import { noProgress } from '../rules/draws/counts.js';
import { LONE_KING, materialLimit } from '../rules/draws/endings.js';
import { repetition } from '../rules/draws/repetition.js';
import { mostPieces } from '../rules/precedence.js';
import { opponentCannotMove } from '../rules/wins.js';
import { builtIn } from './built-in.js';

/** Dameo, by Christian Freeling: all 64 squares, men that advance in lines, and captures along ranks and files. */
export const dameo = /* @__PURE__ */ builtIn({}, () => ({
  id: 'dameo',
  name: 'Dameo',
  board: createBoard({ width: 8, height: 8, played: 'all', notation: 'algebraic' }),
  layout: {
    white: 'a1 b1 c1 d1 e1 f1 g1 h1 b2 c2 d2 e2 f2 g2 c3 d3 e3 f3'.split(' '),
    black: 'a8 b8 c8 d8 e8 f8 g8 h8 b7 c7 d7 e7 f7 g7 c6 d6 e6 f6'.split(' '),
  },
  firstPlayer: 'white',
  movement: {
    man: ['forward', ...FORWARD_DIAGONALS],
    king: ALL_DIRECTIONS,
    flyingKings: true,
    linear: true,
  },
  capture: { man: ORTHOGONALS, king: ORTHOGONALS, compulsory: true, precedence: [mostPieces] },
  promotion: { duringCapture: 'passes-through' },
  wins: [opponentCannotMove],
  // As on PlayStrategy.
  draws: [
    repetition(3),
    noProgress({ plies: 50 }),
    materialLimit({
      id: 'one-king-each',
      plies: 4,
      ending: 'one king against one',
      material: { side: LONE_KING, against: LONE_KING },
    }),
  ],
}));
