import type { Square } from '../board/board.js';
import { isCapture, type Move } from '../board/move.js';
import { type LegalMoves, moveOfRoute, victimsOf, visitRoutes } from './legal-moves.js';

/** How far a move entered square by square has come. */
export interface RouteProgress {
  /** The squares that may be chosen next, in ascending order. */
  readonly next: Square[];
  /** The pieces jumped so far, in order. */
  readonly captures: Square[];
  /** The move, once the route is complete. */
  readonly move: Move | null;
}

export function distinct(squares: Iterable<Square>): Square[] {
  return [...new Set(squares)].sort((a, b) => a - b);
}

export function followRoute(
  legal: LegalMoves,
  squares: readonly Square[],
): RouteProgress | undefined {
  if (squares.length === 0) {
    return { next: distinct(legal.moves.map(({ from }) => from)), captures: [], move: null };
  }

  const moves = legal.moves.filter((move) => move.from === squares[0]);
  const steps = moves.filter((move) => !isCapture(move));
  const jumps = squares.length - 1;
  const next = new Set(jumps === 0 ? steps.map((step) => step.to) : []);
  let move = jumps === 1 ? steps.find((step) => step.to === squares[1]) : undefined;
  let captures: Square[] = [];
  if (steps.length < moves.length) {
    visitRoutes(
      legal,
      { prefix: squares, distinctJumps: squares.length },
      (route, isFinished, outrankedBy) => {
        if (!isFinished || outrankedBy) return;
        captures = victimsOf(route, jumps);
        if (route.count > jumps) next.add(route.squareAfter(jumps + 1));
        else move = moveOfRoute(moves, route);
      },
    );
  }
  if (!move && next.size === 0) return undefined;
  return { next: distinct(next), captures, move: move ?? null };
}
