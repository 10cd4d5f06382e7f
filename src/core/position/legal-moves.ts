import type { Square } from '../board/board.js';
import { isCapture, type Move, stackingOf, takesExactly } from '../board/move.js';
import type { Piece } from '../board/piece.js';
import { inspectRoutes, type RouteFilter, type RouteVisitor } from '../movegen/captures/inspect.js';
import type { Route } from '../movegen/captures/route.js';
import type { Kernel, State } from '../movegen/kernel.js';
import type { Variant } from '../rules/variant.js';

/** A state with its legal moves: all that is needed to hold a caller's move against them. */
export interface LegalMoves {
  readonly variant: Variant;
  readonly kernel: Kernel;
  readonly state: State;
  /** Captures first. It may be the position's own list, so never hand it to a caller. */
  readonly moves: readonly Move[];
}

export function pieceOn({ kernel, state }: LegalMoves, square: Square): Piece | undefined {
  return kernel.pieceAt(state, kernel.tables.cellOf[square]!);
}

export function movesWithEnds({ moves }: LegalMoves, squares: readonly Square[]): Move[] {
  return moves.filter(({ from, to }) => from === squares[0] && to === squares[squares.length - 1]);
}

/** Visits one piece's capture routes, legal or not. */
export function visitRoutes(
  { kernel, state, moves: [first] }: LegalMoves,
  filter: RouteFilter,
  visit: RouteVisitor,
): void {
  const capture = first && isCapture(first) ? first : undefined;
  // Only a restriction can bar every route.
  if (capture || kernel.restrictionOnRoute) inspectRoutes(kernel, state, capture, filter, visit);
}

export function victimsOf(route: Route, count: number = route.count): Square[] {
  return Array.from({ length: count }, (_, jump) => route.victimSquare(jump));
}

export function moveOfRoute(moves: readonly Move[], route: Route): Move | undefined {
  const { from, to, promotes } = route;
  const victims = victimsOf(route);
  const stacking = stackingOf({
    promotes,
    prisoners: victims.map((_, jump) => route.victimKind(jump)),
  });
  return moves.find(
    (move) =>
      move.from === from &&
      move.to === to &&
      (!move.prisoners || stackingOf(move) === stacking) &&
      takesExactly(move, victims),
  );
}
