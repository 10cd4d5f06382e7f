import type { Square } from '../board/board.js';
import { offsetOf } from '../board/directions.js';
import {
  type Color,
  colorName,
  COLORS,
  columnOf,
  lettersOf,
  type PieceKind,
} from '../board/piece.js';
import { crownsOn, hasCrowning } from '../rules/geometry.js';
import { checkPosition, Position } from './position.js';

/** A mistake in a position that was set up, as {@link checkSetup} finds it. */
export interface SetupProblem {
  /** The kind of problem. Later releases may add codes. */
  readonly code:
    | 'too-many-pieces'
    | 'too-many-men'
    | 'too-many-kings'
    | 'uncrowned-man'
    | 'man-behind-start'
    | 'no-pieces'
    | 'mixed-column';
  /** The side that it concerns. */
  readonly color: Color;
  /** The pieces at fault, if any. */
  readonly squares: readonly Square[];
  /** An explanation that a player can read. */
  readonly message: string;
}

/**
 * Looks for the usual mistakes in setting up a position: more pieces or men than a side starts with,
 * kings that it could not have crowned, a man where it would have been crowned or behind where the
 * men start, a column whose colours change twice, and no pieces for the side that has just moved.
 * It does not ask whether any series of moves leads to the position. It is advice for an editor: a
 * position with such a mistake can still be played.
 */
export function checkSetup(position: Position): SetupProblem[] {
  checkPosition(position);
  return COLORS.flatMap((color) => problemsOf(position, color));
}

function squaresOf(position: Position, color: Color, kind?: PieceKind): Square[] {
  return position
    .pieces()
    .filter(([, piece]) => piece.color === color && piece.kind === (kind ?? piece.kind))
    .map(([square]) => square);
}

/** Buried pieces included. */
function countAll(position: Position, color: Color, kind?: PieceKind): number {
  return position
    .pieces()
    .flatMap(([, top]) => columnOf(top))
    .filter((piece) => piece.color === color && piece.kind === (kind ?? piece.kind)).length;
}

function problemsOf(position: Position, color: Color): SetupProblem[] {
  const { variant } = position;
  const { board, capture, promotion, stacking } = variant;
  const start = Position.initial(variant);
  const [pieces, men] = [squaresOf(position, color), squaresOf(position, color, 'man')];
  const firstMen = squaresOf(start, color, 'man');
  const side = colorName(color);
  const problems: SetupProblem[] = [];
  const add = (code: SetupProblem['code'], squares: Square[], message: string): void => {
    problems.push({ code, color, squares, message });
  };
  const namesOf = (squares: Square[]): string =>
    squares.map((square) => board.name(square)).join(', ');

  const [pieceCount, manCount] = [countAll(position, color), countAll(position, color, 'man')];
  if (pieceCount > start.count(color)) {
    add(
      'too-many-pieces',
      pieces,
      `${side} has ${pieceCount} pieces, but starts with ${start.count(color)}`,
    );
  } else if (manCount > firstMen.length) {
    add('too-many-men', men, `${side} has ${manCount} men, but starts with ${firstMen.length}`);
  } else if (pieceCount - manCount > start.count(color, 'king') && !hasCrowning(variant, color)) {
    const kings = squaresOf(position, color, 'king');
    add('too-many-kings', kings, `${side} has more kings than it starts with, but cannot crown`);
  }

  const mixed = pieces.filter((square) => /wb+w|bw+b/i.test(lettersOf(position.pieceAt(square)!)));
  if (mixed.length > 0) {
    add('mixed-column', mixed, `The colours change more than once down ${namesOf(mixed)}`);
  }

  // A jump may free a man on a promotion square, but on the far row only a jump along it could.
  const mayBeFreed =
    stacking &&
    (promotion.squares ??
      [...capture.man, ...capture.king].some((way) => offsetOf(way).rank === 0));
  const uncrowned = men.filter(
    (square) => !mayBeFreed && crownsOn(variant, color, square) && !firstMen.includes(square),
  );
  if (uncrowned.length > 0) {
    add(
      'uncrowned-man',
      uncrowned,
      `A ${color} man on ${namesOf(uncrowned)} would have been crowned`,
    );
  }

  const advanceOf = (square: Square): number =>
    board.coordinates(square).rank * (color === 'white' ? 1 : -1);
  const mayRetreat = stacking ?? capture.man.some((direction) => offsetOf(direction).rank < 0);
  const backRow = Math.min(...firstMen.map(advanceOf));
  const behind =
    mayRetreat || firstMen.length === 0 ? [] : men.filter((square) => advanceOf(square) < backRow);
  if (behind.length > 0) {
    add('man-behind-start', behind, `A ${color} man cannot get back to ${namesOf(behind)}`);
  }

  if (pieces.length === 0 && color !== position.turn) {
    add('no-pieces', [], `${side} has no pieces, so cannot have made the last move`);
  }
  return problems;
}
