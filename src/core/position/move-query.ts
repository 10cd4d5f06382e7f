import { isRecord } from '../../plumbing/checks.js';
import { lastOf } from '../../plumbing/lists.js';
import { show } from '../../plumbing/text.js';
import type { Board, Square, SquareInput } from '../board/board.js';
import type { Variant } from '../rules/variant.js';
import type { InputDetail } from './refusal-detail.js';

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

/** Returns the query, or what is wrong. Reads each field once, and never throws. */
export function readMoveObject(variant: Variant, input: unknown): MoveQuery | InputDetail {
  try {
    return isRecord(input) ? readFields(variant, input) : wrongValue('wrong-type', 'move', input);
  } catch {
    return { kind: 'unreadable-object' };
  }
}

function readFields(
  { board, stacking, capture }: Variant,
  { from, to, path, captures, promotes }: Record<string, unknown>,
): MoveQuery | InputDetail {
  const route = path === undefined ? path : readSquares(board, 'path', path);
  const victims = captures === undefined ? captures : readSquares(board, 'captures', captures);
  if (route && !Array.isArray(route)) return route;
  if (victims && !Array.isArray(victims)) return victims;
  if (route && route.length < 2) return { kind: 'short-path' };
  const mayRepeat = stacking && capture.removal === 'immediate';
  if (victims && !mayRepeat && new Set(victims).size < victims.length) {
    return { kind: 'repeated-capture' };
  }
  if (promotes !== undefined && typeof promotes !== 'boolean') {
    return wrongValue('wrong-type', 'promotes', promotes);
  }

  const start = from === undefined ? route?.[0] : board.parse(from as SquareInput);
  const end = to === undefined ? route && lastOf(route) : board.parse(to as SquareInput);
  if (!start) return wrongValue('bad-square', 'from', from);
  if (!end) return wrongValue('bad-square', 'to', to);
  if (route && (route[0] !== start || lastOf(route) !== end)) return { kind: 'ends-disagree' };
  return {
    squares: route ?? [start, end],
    form: route ? 'route' : 'ends',
    captures: victims,
    promotes,
  };
}

export function readSquares(board: Board, field: string, list: unknown): Square[] | InputDetail {
  if (!Array.isArray(list)) return wrongValue('wrong-type', field, list);
  if (list.length > MAX_ROUTE_LENGTH) return { kind: 'too-long', field, limit: MAX_ROUTE_LENGTH };
  const squares = new Array<Square>(list.length);
  for (let index = 0; index < squares.length; index++) {
    const input: unknown = list[index];
    const square = board.parse(input as SquareInput);
    if (!square) return wrongValue('bad-square', `${field}[${index}]`, input);
    squares[index] = square;
  }
  return squares;
}

function wrongValue(kind: 'wrong-type' | 'bad-square', field: string, value: unknown): InputDetail {
  return { kind, field, found: show(value) };
}

export function wordInputFault(detail: InputDetail): string {
  switch (detail.kind) {
    case 'unreadable-text':
      return `${show(detail.text)} is not a move: write its squares, joined by - or x`;
    case 'unknown-square':
      return `${show(detail.text)} is not a move: ${show(detail.name)} is not a square of the board`;
    case 'too-long':
      return detail.field === 'move'
        ? `A move must be at most ${detail.limit} characters`
        : `${detail.field} must hold at most ${detail.limit} squares`;
    case 'wrong-type':
      return detail.field === 'move'
        ? `A move must be an object with from and to, or path, not ${detail.found}`
        : `${detail.field} must be ${detail.field === 'promotes' ? 'true or false' : 'an array of squares'}, not ${detail.found}`;
    case 'bad-square':
      return `${detail.field} must be a square of the board, not ${detail.found}`;
    case 'short-path':
      return 'path must hold at least two squares';
    case 'repeated-capture':
      return 'captures names a square twice';
    case 'ends-disagree':
      return 'from and to must be the ends of path';
    case 'unreadable-object':
      return 'The move could not be read';
  }
}
