import {
  type Board,
  type Square,
  type SquareInput,
  SQUARE_STYLES,
  type SquareStyle,
} from '../board/board.js';
import { checkBoolean, checkChoice, checkFields } from '../checks.js';
import { show } from '../errors.js';
import { movesWithEnds } from '../position/match.js';
import { type MoveQuery, readSquares } from '../position/move-query.js';
import type { Position } from '../position/position.js';
import type { Move } from '../rules/views.js';

/** How moves are written. */
export interface MoveFormat {
  /** Writes every landing square of a capture, needed or not. */
  readonly fullRoute?: boolean | undefined;
  /** The default is the variant's own notation. */
  readonly squares?: SquareStyle | undefined;
}

/** Above the text of the longest route on the largest board. */
const MAX_MOVE_TEXT = 2000;
const ZERO = 48;

/** Hyphen, `x`, colon, and what keyboards and word processors make of them. */
export const SEPARATORS = '-xX:×хХ\\u2010-\\u2015\\u2212';

const BETWEEN_SQUARES = /* @__PURE__ */ new RegExp(
  `(?<=\\d)(?:\\s*[${SEPARATORS}]\\s*|\\s+|(?=[a-pA-P]))`,
);

export function splitSquares(text: string): SquareInput[] {
  return splitPlainNumbers(text) ?? text.split(BETWEEN_SQUARES);
}

/** Most moves are like `32-28` or `6x17x28`, and reading those digit by digit is far faster. */
function splitPlainNumbers(text: string): number[] | undefined {
  let numbers: number[] | undefined;
  let first = 0;
  let number = 0;
  for (let index = 0; index <= text.length; index++) {
    const character = index < text.length ? text.charAt(index) : '-';
    const digit = character.charCodeAt(0) - ZERO;
    if (digit >= (number === 0 ? 1 : 0) && digit <= 9 && number < 100) {
      number = 10 * number + digit;
      continue;
    }
    if (number === 0 || (character !== '-' && character !== 'x')) return undefined;
    if (numbers) numbers.push(number);
    else if (first > 0) numbers = [first, number];
    else first = number;
    number = 0;
  }
  return numbers;
}

/** Returns the query, or what is wrong. */
export function readMoveText(board: Board, text: string): MoveQuery | string {
  if (text.length > MAX_MOVE_TEXT) {
    return `A move's text is at most ${MAX_MOVE_TEXT} characters long`;
  }
  const names = splitSquares(text.trim());
  const squares = readSquares(board, 'move', names);
  if (typeof squares !== 'string' && squares.length >= 2) return { squares, form: 'text' };
  const stray = names.find((name) => board.parse(name) === undefined);
  const cause =
    names.length > 1 && stray
      ? `${show(stray)} is not a square of the board`
      : 'write its squares, joined by - or x';
  return `${show(text)} is not a move: ${cause}`;
}

export function joinSquares(
  board: Board,
  squares: readonly Square[],
  separator: string,
  style?: SquareStyle,
): string {
  let text = board.name(squares[0]!, style);
  for (let index = 1; index < squares.length; index++) {
    text += separator + board.name(squares[index]!, style);
  }
  return text;
}

/** Needs no position, since a full route is never ambiguous. */
export function routeText(board: Board, move: Move, style?: SquareStyle): string {
  return joinSquares(board, move.path, move.captures.length > 0 ? 'x' : '-', style);
}

/** `move` must be one of the position's own. */
export function moveText(
  position: Position,
  move: Move,
  { fullRoute, squares }: MoveFormat = {},
): string {
  const { board } = position.variant;
  const isShortened =
    !fullRoute && move.path.length > 2 && movesWithEnds(position, move.path).length === 1;
  return isShortened
    ? joinSquares(board, [move.from, move.to], 'x', squares)
    : routeText(board, move, squares);
}

export function checkMoveFormat(options: MoveFormat, otherFields: string[] = []): void {
  const { fullRoute = false, squares = 'numeric' } = checkFields('options', options, [
    'fullRoute',
    'squares',
    ...otherFields,
  ]);
  checkBoolean('options.fullRoute', fullRoute);
  checkChoice('options.squares', squares, SQUARE_STYLES);
}
