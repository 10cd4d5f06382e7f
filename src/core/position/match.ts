import type { Square } from '../board/board.js';
import { fromOf, toOf, victimCountOf } from '../movegen/move-list.js';
import type { Move } from '../rules/views.js';
import { moveAt } from './move-factory.js';
import type { MoveQuery } from './move-query.js';
import type { Position } from './position.js';
import { followRoute } from './routes.js';

export function movesWithEnds(position: Position, squares: readonly Square[]): Move[] {
  const engine = position.list();
  const { list, bitOf } = engine;
  const from = bitOf[squares[0]!];
  const to = bitOf[squares[squares.length - 1]!];
  let found: Move[] | undefined;
  for (let index = 0; index < list.count; index++) {
    const code = list.codes[index]!;
    if (fromOf(code) !== from || toOf(code) !== to) continue;
    // Only moves of one hop are shared, so a longer one must be the position's own object.
    const move =
      victimCountOf(code) > 1 ? position.ownMoves()[index]! : moveAt(engine, list, index);
    // Starting from a literal keeps the usual list of one small.
    if (found) found.push(move);
    else found = [move];
  }
  return found ?? [];
}

/** The legal moves that a query's squares fit. An exact route beats a shortened one. */
export function matchSquares(position: Position, { squares, form }: MoveQuery): Move[] {
  const moves = movesWithEnds(position, squares);
  if (form === 'ends') return moves;
  const exact = moves.find(
    ({ path }) =>
      path.length === squares.length && path.every((square, index) => square === squares[index]),
  );
  if (exact) return [exact];
  if (squares.length === 2) return form === 'text' ? moves : [];
  const equivalent = moves.length > 0 && followRoute(position, squares)?.move;
  return equivalent ? [equivalent] : [];
}
