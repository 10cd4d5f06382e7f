import type { Square } from '../board/board.js';
import { inspectRoutes, type RouteVisitor } from '../movegen/inspect.js';
import type { Route } from '../movegen/route.js';

import { isCapture, type Move } from '../rules/views.js';
import { readSquares } from './move-query.js';
import type { Position } from './position.js';

/** How far a move entered square by square has come. */
export interface RouteProgress {
  /** The squares that may be chosen next, in ascending order. */
  readonly next: Square[];
  /** The pieces jumped so far, in order. */
  readonly captures: Square[];
  /** The move, once the route is complete. */
  readonly move: Move | null;
}

/** See `inspectRoutes`. */
export function visitRoutes(
  position: Position,
  prefix: readonly Square[],
  distinctJumps: number,
  visit: RouteVisitor,
): void {
  const engine = position.list();
  inspectRoutes(engine, position.load().state, engine.list, prefix, distinctJumps, visit);
}

export function distinct(squares: Iterable<Square>): Square[] {
  return [...new Set(squares)].sort((a, b) => a - b);
}

export function victimsOf(route: Route, count: number = route.count): Square[] {
  return Array.from({ length: count }, (_, jump) => route.victimSquare(jump));
}

export function takesAll(move: Pick<Move, 'captures'>, victims: readonly Square[]): boolean {
  return victims.every((victim) => move.captures.includes(victim));
}

export function takesExactly(move: Pick<Move, 'captures'>, victims: readonly Square[]): boolean {
  return move.captures.length === victims.length && takesAll(move, victims);
}

export function moveOfRoute(moves: readonly Move[], route: Route): Move | undefined {
  const { from, to } = route;
  const victims = victimsOf(route);
  return moves.find((move) => move.from === from && move.to === to && takesExactly(move, victims));
}

export function followRoute(position: Position, input: unknown): RouteProgress | undefined {
  const squares = readSquares(position.variant.board, 'route', input);
  if (typeof squares === 'string') return undefined;
  if (squares.length === 0) {
    return { next: [...position.movablePieces()], captures: [], move: null };
  }

  const moves = position.ownMoves().filter((move) => move.from === squares[0]);
  const steps = moves.filter((move) => !isCapture(move));
  const jumps = squares.length - 1;
  const next = new Set(jumps === 0 ? steps.map((step) => step.to) : []);
  let move = jumps === 1 ? steps.find((step) => step.to === squares[1]) : undefined;
  let captures: Square[] = [];
  if (steps.length < moves.length) {
    visitRoutes(position, squares, squares.length, (route, finished, outrankedBy) => {
      if (!finished || outrankedBy) return;
      captures = victimsOf(route, jumps);
      if (route.count > jumps) next.add(route.squareOfHop(2 * jumps + 2));
      else move = moveOfRoute(moves, route);
    });
  }
  if (!move && next.size === 0) return undefined;
  return { next: distinct(next), captures, move: move ?? null };
}
