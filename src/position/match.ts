import type { Square } from '../board/board.js';
import { fromOf, toOf } from '../movegen/move-list.js';
import type { Move } from '../rules/views.js';
import { MAX_ROUTE_LENGTH, type MoveQuery } from './move-query.js';
import type { Position } from './position.js';
import { followRoute, moveOfRoute, visitRoutes } from './routes.js';

export function movesWithEnds(position: Position, squares: readonly Square[]): Move[] {
  const { list, tables, moves } = position.list();
  const from = tables.bitOf[squares[0]!];
  const to = tables.bitOf[squares[squares.length - 1]!];
  let found: Move[] | undefined;
  for (let index = 0; index < list.count; index++) {
    const code = list.codes[index]!;
    if (fromOf(code) !== from || toOf(code) !== to) continue;
    // Starting from a literal keeps the usual list of one small.
    if (found) found.push(moves.get(list, index));
    else found = [moves.get(list, index)];
  }
  return found ?? [];
}

/** The legal moves that a query's squares fit. An exact route beats a shortened one. */
export function matchSquares(position: Position, { squares, form }: MoveQuery): Move[] {
  const moves = movesWithEnds(position, squares);
  if (form === 'ends' || moves.length === 0) return moves;
  if (form === 'text' && squares.length === 2 && moves.length === 1) return moves;
  const exact = findExact(position, moves, squares);
  if (exact) return [exact];
  if (form === 'route') return [];
  return squares.length === 2 ? moves : matchWaypoints(position, moves, squares);
}

function findExact(
  position: Position,
  moves: Move[],
  squares: readonly Square[],
): Move | null | undefined {
  const sameLength = moves.filter(({ path }) => path.length === squares.length);
  if (sameLength.length === 0) return undefined;
  return (
    sameLength.find(({ path }) => path.every((square, index) => square === squares[index])) ??
    followRoute(position, squares)?.move
  );
}

/** The moves with a legal route that lands on the given squares in order, among others. */
function matchWaypoints(position: Position, moves: Move[], squares: readonly Square[]): Move[] {
  if (moves.every(({ path }) => path.length <= squares.length)) return [];
  const found = new Set<Move | undefined>();
  const last = squares.length - 1;
  visitRoutes(position, squares.slice(0, 1), MAX_ROUTE_LENGTH, (route, verdict) => {
    if (verdict !== 'legal' || route.to !== squares[last]) return;
    let wanted = 1;
    for (let jump = 1; jump < route.count && wanted < last; jump++) {
      if (route.squareAfter(jump) === squares[wanted]) wanted++;
    }
    if (wanted === last) found.add(moveOfRoute(moves, route));
  });
  return moves.filter((move) => found.has(move));
}
