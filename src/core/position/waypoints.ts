import type { Square } from '../board/board.js';
import type { Move } from '../rules/views.js';
import { matchSquares, movesWithEnds } from './match.js';
import { MAX_ROUTE_LENGTH } from './move-query.js';
import type { Position } from './position.js';
import { moveOfRoute, visitRoutes } from './routes.js';

/** The move with this route or else, for a partial one, those that land on its squares in order. */
export function matchWaypoints(position: Position, squares: readonly Square[]): Move[] {
  const exact = matchSquares(position, { squares, form: 'route' });
  if (exact.length > 0) return exact;
  const moves = movesWithEnds(position, squares);
  if (moves.every(({ path }) => path.length <= squares.length)) return [];
  const found = new Set<Move | undefined>();
  const last = squares.length - 1;
  visitRoutes(position, squares.slice(0, 1), MAX_ROUTE_LENGTH, (route, finished, outrankedBy) => {
    if (!finished || outrankedBy || route.to !== squares[last]) return;
    let wanted = 1;
    for (let jump = 1; jump < route.count && wanted < last; jump++) {
      if (route.squareOfHop(2 * jump) === squares[wanted]) wanted++;
    }
    if (wanted === last) found.add(moveOfRoute(moves, route));
  });
  return moves.filter((move) => found.has(move));
}
