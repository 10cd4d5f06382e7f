import { checkFields, hasMethod, isRecord, mustBe } from '../../plumbing/checks.js';
import type { Board, Square, SquareInput } from '../board/board.js';
import { checkSquare } from '../board/edit-setup.js';

/** Which of the legal moves to list. */
export interface MoveFilter {
  /** Only those of the piece on this square. */
  readonly from?: SquareInput | undefined;
}

/**
 * The square that a call to `legalMoves` asks for, if any. What the method is given as a callback
 * asks for none: an item with its index, an event, or its own last result.
 */
export function squareIn(board: Board, filter: unknown, index: unknown): Square | undefined {
  const isCallback =
    index !== undefined ||
    hasMethod(filter, 'preventDefault') ||
    (Array.isArray(filter) && filter.every(isRecord));
  if (filter === undefined || (isCallback && !isRecord(filter))) return undefined;
  if (!isRecord(filter)) throw mustBe('The filter', 'an object such as { from: 11 }', filter);
  const { from } = isCallback ? filter : checkFields('The filter', filter, ['from']);
  return from === undefined ? from : checkSquare(board, 'from', from);
}
