import { type Color, COLORS, opponent } from '../../board/piece.js';
import type { DrawRule, PositionView } from '../variant.js';
import { endgameLimit } from './counts.js';

// The endings that rulebooks put a limit on.

type Ending = (position: PositionView) => boolean;

/** An ending in which a lone king faces a side whose kings and men pass `isForce`. */
export function againstLoneKing(
  isForce: (kings: number, men: number, position: PositionView, color: Color) => boolean,
): Ending {
  function favours(position: PositionView, color: Color): boolean {
    const defender = opponent(color);
    return (
      position.count(defender) === 1 &&
      position.count(defender, 'king') === 1 &&
      isForce(position.count(color, 'king'), position.count(color, 'man'), position, color)
    );
  }
  return (position) => favours(position, 'white') || favours(position, 'black');
}

/** A limit on unchanged material, with kings on both sides and `fewest` pieces in all or one more. */
export function balanceLimit(fewest: number, plies: number): DrawRule {
  return endgameLimit({
    id: `${fewest}-or-${fewest + 1}-pieces`,
    plies,
    ending: `${fewest} or ${fewest + 1} pieces, kings on both sides, and no capture or crowning`,
    applies: (position) =>
      [fewest, fewest + 1].includes(position.count('white') + position.count('black')) &&
      COLORS.every((color) => position.count(color, 'king') > 0),
    resetBy: 'capture-or-crowning',
  });
}

/** For a limit that depends on where the pieces stand, whose count a FEN does not hold. */
export function withoutFenCounter(rule: DrawRule): DrawRule {
  return Object.freeze({ ...rule, countsEnding: () => false });
}

/** The long diagonal runs from whichever of White's corners is played on. */
export function isOnLongDiagonal(position: PositionView, color: Color): boolean {
  const { board } = position.variant;
  return board.squares.some((square) => {
    const { file, rank } = board.coordinates(square);
    const isOnIt = rank === (board.played === 'other-color' ? board.width - 1 - file : file);
    return isOnIt && position.pieceAt(square)?.color === color;
  });
}

/** KKK, KKM or KMM. */
export function isThreeWithKing(kings: number, men: number): boolean {
  return kings > 0 && kings + men === 3;
}

/** Five moves each with KK, KM or K against a lone king (FMJD article 6; Section 64, 7.2.8). */
export function twoAgainstKingLimit(): DrawRule {
  return endgameLimit({
    id: 'two-against-king',
    plies: 10,
    ending: 'a king and at most one more piece against a lone king',
    applies: againstLoneKing((kings, men) => kings > 0 && kings + men <= 2),
    resetBy: 'nothing',
  });
}

/**
 * Five moves each while a lone king, alone on the long diagonal, faces three pieces that include
 * a king. Russian and Brazilian draughts have this rule; it is an option for international.
 */
export function longDiagonalLimit(): DrawRule {
  const limit = endgameLimit({
    id: 'long-diagonal',
    plies: 10,
    ending: 'three pieces against a lone king that holds the long diagonal',
    applies: againstLoneKing(
      (kings, men, position, color) =>
        isThreeWithKing(kings, men) &&
        isOnLongDiagonal(position, opponent(color)) &&
        !isOnLongDiagonal(position, color),
    ),
  });
  return withoutFenCounter(limit);
}
