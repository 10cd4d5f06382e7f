import type { Square } from '../board/board.js';
import type { Move } from '../board/move.js';
import { followRoute } from './follow-route.js';
import { type LegalMoves, moveOfRoute, movesWithEnds, visitRoutes } from './legal-moves.js';
import { MAX_ROUTE_LENGTH, type MoveQuery } from './move-query.js';

/** The legal moves that a query's squares fit. An exact route beats a shortened one. */
export function matchSquares(legal: LegalMoves, { squares, form }: MoveQuery): Move[] {
  const moves = movesWithEnds(legal, squares);
  if (form === 'ends') return moves;
  const exact = moves.find(
    ({ path }) =>
      path.length === squares.length &&
      (path.length === 2 || path.every((square, index) => square === squares[index])),
  );
  if (exact) return [exact];
  if (squares.length === 2) return form === 'text' ? moves : [];
  const equivalent = moves.length > 0 && followRoute(legal, squares)?.move;
  return equivalent ? [equivalent] : [];
}

/** The move with this route or else, for a partial one, those that land on its squares in order. */
export function matchWaypoints(legal: LegalMoves, squares: readonly Square[]): Move[] {
  const exact = matchSquares(legal, { squares, form: 'route' });
  if (exact.length > 0) return exact;
  const moves = movesWithEnds(legal, squares);
  if (moves.every(({ path }) => path.length <= squares.length)) return [];
  const found = new Set<Move | undefined>();
  const last = squares.length - 1;
  const filter = { prefix: squares.slice(0, 1), distinctJumps: MAX_ROUTE_LENGTH };
  visitRoutes(legal, filter, (route, isFinished, barredBy) => {
    if (!isFinished || barredBy || route.to !== squares[last]) return;
    let wanted = 1;
    for (let jump = 1; jump < route.count && wanted < last; jump++) {
      if (route.squareAfter(jump) === squares[wanted]) wanted++;
    }
    if (wanted === last) found.add(moveOfRoute(moves, route));
  });
  return moves.filter((move) => found.has(move));
}
