import { ALL_DIRECTIONS, type Position, type Square } from '../../core/index.js';

/** A move of a whole row of men, which is entered from its rear man to the square before its front. */
export interface LineMove {
  readonly to: Square;
  /** The men in between. */
  readonly through: readonly Square[];
}

/** The legal moves from a square that pass over men and take none. */
export function lineMovesFrom(position: Position, from: Square): LineMove[] {
  const { board, movement } = position.variant;
  if (!movement.linear) return [];
  const steps = position.legalMoves().filter((move) => move.from === from && !move.captures[0]);
  return ALL_DIRECTIONS.flatMap((way) => {
    const through: Square[] = [];
    let to = board.neighbor(from, way);
    for (; to && position.pieceAt(to); to = board.neighbor(to, way)) through.push(to);
    return to && through[0] && steps.some((move) => move.to === to) ? { to, through } : [];
  });
}
