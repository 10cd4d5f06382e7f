import type { Board, Square, SquareInput } from '../board/board.js';
import { isRecord } from '../checks.js';
import { show } from '../errors.js';

/** A move as an object: `from` and `to`, or a `path`. Every field given must agree with the move. */
export interface MoveDescription {
  /** Where the piece starts. */
  readonly from?: SquareInput | undefined;
  /** Where it ends. */
  readonly to?: SquareInput | undefined;
  /** The start, each landing square, and the end, by any legal route. */
  readonly path?: readonly SquareInput[] | undefined;
  /** The pieces taken, in any order. */
  readonly captures?: readonly SquareInput[] | undefined;
  /** Whether a man is crowned. */
  readonly promotes?: boolean | undefined;
}

/** What a caller said about a move, checked for form and copied. */
export interface MoveQuery {
  /** At least two. */
  readonly squares: readonly Square[];
  /** The squares are a whole `route`, only its `ends`, or `text`, which may be either. */
  readonly form: 'route' | 'ends' | 'text';
  readonly captures?: readonly Square[] | undefined;
  readonly promotes?: boolean | undefined;
}

/** Above the longest route on the largest board. */
export const MAX_ROUTE_LENGTH = 256;

function notASquare(place: string, value: unknown): string {
  return `${place} must be a square of the board, not ${show(value)}`;
}

/** Returns the query, or what is wrong. Reads each field once, and never throws. */
export function readMoveObject(board: Board, input: unknown): MoveQuery | string {
  try {
    if (isRecord(input)) return readFields(board, input);
    return `Expected a move, with from and to or a path, but got ${show(input)}`;
  } catch {
    return 'The move could not be read: one of its fields threw an error';
  }
}

function readFields(
  board: Board,
  { from, to, path, captures, promotes }: Record<string, unknown>,
): MoveQuery | string {
  const route = path === undefined ? undefined : readSquares(board, 'path', path);
  if (typeof route === 'string') return route;
  if (route && route.length < 2) return 'path must hold at least two squares';

  const start = from === undefined ? route?.[0] : board.parse(from as SquareInput);
  const end = to === undefined ? route?.at(-1) : board.parse(to as SquareInput);
  if (start === undefined) return notASquare('from', from);
  if (end === undefined) return notASquare('to', to);
  if (route && (route[0] !== start || route.at(-1) !== end)) {
    return 'from and to must be the ends of path';
  }

  const victims = captures === undefined ? undefined : readSquares(board, 'captures', captures);
  if (typeof victims === 'string') return victims;
  if (victims && new Set(victims).size < victims.length) return 'captures names a square twice';
  if (promotes !== undefined && typeof promotes !== 'boolean') {
    return `promotes must be true or false, not ${show(promotes)}`;
  }
  return {
    squares: route ?? [start, end],
    form: route ? 'route' : 'ends',
    captures: victims,
    promotes,
  };
}

export function readSquares(board: Board, place: string, list: unknown): Square[] | string {
  if (!Array.isArray(list)) return `${place} must be an array of squares, not ${show(list)}`;
  const { length } = list as unknown[];
  if (!(length <= MAX_ROUTE_LENGTH)) return `${place} holds more than ${MAX_ROUTE_LENGTH} squares`;
  const squares = new Array<Square>(length);
  for (let index = 0; index < length; index++) {
    const input: unknown = list[index];
    const square = board.parse(input as SquareInput);
    if (square === undefined) return notASquare(`${place}[${index}]`, input);
    squares[index] = square;
  }
  return squares;
}
