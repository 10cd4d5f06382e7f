import type { Square } from '../board/board.js';
import { isCapture, type Move } from '../board/move.js';
import { crownsOn } from '../rules/geometry.js';
import { type LegalMoves, moveOfRoute, pieceOn, victimsOf, visitRoutes } from './legal-moves.js';

/** How far a move entered square by square has come. */
export interface RouteProgress {
  /** The squares that may be chosen next, in ascending order. */
  readonly next: Square[];
  /** The pieces jumped so far, in order. */
  readonly captures: Square[];
  /** The move, once the route is complete. Where a capture may stop early, `next` may go on. */
  readonly move: Move | null;
  /** Present once a man has been crowned on this route, and so is to be drawn as a king. */
  readonly crowned?: true;
  /** Where victims leave at once: those that have, each a column's top piece. Others stay until the move is played. */
  readonly removed?: Square[];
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
      (route, isFinished, barredBy) => {
        if (!isFinished || barredBy) return;
        captures = victimsOf(route, jumps);
        if (route.count > jumps) next.add(route.squareAfter(jumps + 1));
        else move = moveOfRoute(moves, route);
      },
    );
  }
  if (!move && next.size === 0) return undefined;
  const isRemoved = legal.variant.capture.removal === 'immediate' && captures.length > 0;
  return {
    next: distinct(next),
    captures,
    move: move ?? null,
    ...((move ? move.promotes : isCrownedOnTheWay(legal, squares)) && { crowned: true }),
    ...(isRemoved && { removed: [...captures] }),
  };
}

function isCrownedOnTheWay(legal: LegalMoves, [from, ...landings]: readonly Square[]): boolean {
  const { variant } = legal;
  const { color, kind } = pieceOn(legal, from!)!;
  return (
    kind === 'man' &&
    variant.promotion.duringCapture === 'continues-as-king' &&
    landings.some((square) => crownsOn(variant, color, square))
  );
}
