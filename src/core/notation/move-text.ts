import { checkOptions, type OptionChecks } from '../../plumbing/checks.js';
import { type Board, type Square, SQUARE_STYLES, type SquareStyle } from '../board/board.js';
import { isCapture, type Move } from '../board/move.js';
import { type MoveQuery, readSquares } from '../position/move-query.js';
import type { Position } from '../position/position.js';
import type { InputDetail } from '../position/refusal-detail.js';
import { CROWNING_MARK, fileAlone, splitNames } from './split-squares.js';

/** How moves are written. */
export interface MoveFormat {
  /** Writes every landing square of a capture, needed or not. */
  readonly fullRoute?: boolean | undefined;
  /** The default is the variant's own notation. */
  readonly squares?: SquareStyle | undefined;
}

/** Above the text of the longest route on the largest board. */
const MAX_MOVE_TEXT = 2000;

/** Move text in short notation, whose first square is given by its file alone. */
export interface ShortQuery {
  readonly file: string;
  readonly rest: readonly Square[];
  readonly promotes?: boolean | undefined;
}

/** Returns the query, or what is wrong. */
export function readMoveText(board: Board, text: string): MoveQuery | ShortQuery | InputDetail {
  if (text.length > MAX_MOVE_TEXT) return { kind: 'too-long', field: 'move', limit: MAX_MOVE_TEXT };
  const all = splitNames(text);
  const file = fileAlone(all);
  const names = file ? all.slice(1) : all;
  const squares = readSquares(board, 'path', names);
  if (Array.isArray(squares) && all.length >= 2) {
    const promotes = CROWNING_MARK.test(text) || undefined;
    return file ? { file, rest: squares, promotes } : { squares, form: 'text', promotes };
  }
  const name = names.find((each) => board.parse(each) === undefined);
  return all.length > 1 && name
    ? { kind: 'unknown-square', text, name }
    : { kind: 'unreadable-text', text };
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
export function routeText(
  board: Board,
  move: Pick<Move, 'path' | 'captures'>,
  style?: SquareStyle,
): string {
  return joinSquares(board, move.path, isCapture(move) ? 'x' : '-', style);
}

/** `move` must be one of the position's own, or that by another of its routes. */
export function moveText(
  position: Position,
  move: Move,
  { fullRoute, squares }: MoveFormat = {},
): string {
  const { board } = position.variant;
  const isShortened =
    !fullRoute && move.path.length > 2 && position.movesBetween(move.from, move.to).length === 1;
  return isShortened
    ? joinSquares(board, [move.from, move.to], 'x', squares)
    : routeText(board, move, squares);
}

export function checkMoveFormat(options: MoveFormat, others?: OptionChecks): void {
  checkOptions('options', options, { fullRoute: [true, false], squares: SQUARE_STYLES, ...others });
}
