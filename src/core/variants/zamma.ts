import { createBoard } from '../board/board.js';
import { ALL_DIRECTIONS, FORWARD_DIAGONALS } from '../board/directions.js';
import { repetition } from '../rules/draws/repetition.js';
import { mostPieces } from '../rules/precedence.js';
import { opponentCannotMove } from '../rules/wins.js';
import { builtIn } from './built-in.js';

/** Zamma: 40 men each on the 81 points of an alquerque board, capturing along every line. */
export const zamma = /* @__PURE__ */ builtIn({}, () => {
  const board = createBoard({
    width: 9,
    height: 9,
    played: 'all',
    diagonals: 'alternate',
    notation: 'algebraic',
  });
  return {
    id: 'zamma',
    name: 'Zamma',
    board,
    // Four ranks each, and the half of the middle rank on the player's right.
    layout: { white: board.squares.slice(41), black: board.squares.slice(0, 40) },
    firstPlayer: 'black',
    movement: { man: ['forward', ...FORWARD_DIAGONALS], king: ALL_DIRECTIONS, flyingKings: true },
    capture: {
      man: ALL_DIRECTIONS,
      king: ALL_DIRECTIONS,
      compulsory: true,
      precedence: [mostPieces],
    },
    promotion: { duringCapture: 'passes-through' },
    wins: [opponentCannotMove],
    draws: [repetition(3)],
  };
});
