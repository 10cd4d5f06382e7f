import { type Color, type Game, opponent, type Outcome, type Position } from '../core/index.js';
import { isTooComplex } from '../plumbing/too-complex.js';
import type { Settings } from './settings.js';

// Results that the rules of play do not give, and an arbiter would.

/** A draw if the moves cannot be listed: nobody is at fault, and nobody can play on. */
export function rulingIfStuck(game: Game): Outcome | undefined {
  try {
    game.legalMoves();
    return undefined;
  } catch (error) {
    if (!isTooComplex(error)) throw error;
    return { winner: null, reason: 'too-complex' };
  }
}

/** The result when the side to move has run out of time. */
export function rulingOnFlag({ position }: Game, flagFall: Settings['flagFall']): Outcome {
  const other = opponent(position.turn);
  const isDrawn =
    flagFall === 'draw' ||
    (flagFall === 'lone-king-draws' &&
      hasLoneKing(position, other) &&
      !winsIfTaken(position, other));
  return { winner: isDrawn ? null : other, reason: 'timeout' };
}

function hasLoneKing(position: Position, color: Color): boolean {
  return position.count(color) === 1 && position.count(color, 'king') === 1;
}

/** Whether a side would win by losing its last piece, as in a giveaway game. The rules are asked. */
function winsIfTaken(position: Position, color: Color): boolean {
  const [square] = position.pieces().find(([, piece]) => piece.color === color)!;
  const taken = position.with(square, undefined).withTurn(color);
  const outcomes = position.variant.wins.map((rule) => rule(taken));
  return outcomes.find(Boolean)?.winner === color;
}
