import type { Board, Square, SquareInput } from '../board/board.js';
import { isRecord } from '../checks.js';
import { demand } from '../errors.js';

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
const A_SQUARE = 'a square of the board';

/** Returns the query, or what is wrong. Reads each field once, and never throws. */
export function readMoveObject(board: Board, input: unknown): MoveQuery | string {
  try {
    return isRecord(input)
      ? readFields(board, input)
      : demand('A move', 'an object with from and to, or path', input);
  } catch {
    return 'The move could not be read';
  }
}

function readFields(
  board: Board,
  { from, to, path, captures, promotes }: Record<string, unknown>,
): MoveQuery | string {
  const route = path === undefined ? path : readSquares(board, 'path', path);
  const victims = captures === undefined ? captures : readSquares(board, 'captures', captures);
  if (typeof route === 'string') return route;
  if (typeof victims === 'string') return victims;
  if (route && route.length < 2) return 'path must hold at least two squares';
  if (victims && new Set(victims).size < victims.length) return 'captures names a square twice';
  if (promotes !== undefined && typeof promotes !== 'boolean') {
    return demand('promotes', 'true or false', promotes);
  }

  const start = from === undefined ? route?.[0] : board.parse(from as SquareInput);
  const end = to === undefined ? route?.at(-1) : board.parse(to as SquareInput);
  if (!start) return demand('from', A_SQUARE, from);
  if (!end) return demand('to', A_SQUARE, to);
  if (route && (route[0] !== start || route.at(-1) !== end)) {
    return 'from and to must be the ends of path';
  }
  return {
    squares: route ?? [start, end],
    form: route ? 'route' : 'ends',
    captures: victims,
    promotes,
  };
}

export function readSquares(board: Board, place: string, list: unknown): Square[] | string {
  if (!Array.isArray(list)) return demand(place, 'an array of squares', list);
  if (list.length > MAX_ROUTE_LENGTH) {
    return `${place} must hold at most ${MAX_ROUTE_LENGTH} squares`;
  }
  const squares = new Array<Square>(list.length);
  for (let index = 0; index < squares.length; index++) {
    const input: unknown = list[index];
    const square = board.parse(input as SquareInput);
    if (!square) return demand(`${place}[${index}]`, A_SQUARE, input);
    squares[index] = square;
  }
  return squares;
}
