import {
  ALL_DIRECTIONS,
  DIAGONALS,
  type Direction,
  FORWARD_DIAGONALS,
} from '../../board/directions.js';
import type { Variant } from '../../rules/variant.js';

/** Whether the board fits, and the pieces move in one of the usual sets of directions. */
export function fitsTwoWords({ board, movement, capture }: Variant): boolean {
  const isOneOf = (given: readonly Direction[], ...sets: (readonly Direction[])[]): boolean =>
    sets.some((set) => ALL_DIRECTIONS.every((name) => set.includes(name) === given.includes(name)));
  return (
    board.played !== 'all' &&
    Math.max(board.width, board.height) <= 10 &&
    !movement.linear &&
    isOneOf(movement.man, FORWARD_DIAGONALS) &&
    isOneOf(movement.king, DIAGONALS) &&
    isOneOf(capture.man, FORWARD_DIAGONALS, DIAGONALS, ALL_DIRECTIONS) &&
    isOneOf(capture.king, DIAGONALS, ALL_DIRECTIONS)
  );
}
