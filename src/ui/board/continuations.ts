import type { Move, Position, Square } from '../../core/index.js';
import type { EnteredMove } from './types.js';

/** Longer captures can have too many routes to walk between two clicks, and are entered hop by hop. */
const LONGEST_WALKED = 10;

/** The moves that a legal start can still become, each with a route that begins so. */
export function continuationsOf(
  position: Position,
  start: readonly Square[],
  jumped: readonly Square[],
): EnteredMove[] {
  const moves = position
    .legalMoves()
    .filter(
      ({ from, captures }) =>
        from === start[0] && jumped.every((victim) => captures.includes(victim)),
    );
  if (moves.every(({ path }) => start.every((square, hop) => path[hop] === square))) {
    return moves.map((move) => ({ move, route: move.path }));
  }
  // A move lists only one of its routes, so whether another begins so has to be tried.
  return moves.some(({ captures }) => captures.length > LONGEST_WALKED)
    ? []
    : walk(position, start);
}

function walk(position: Position, start: readonly Square[]): EnteredMove[] {
  const found = new Map<Move, EnteredMove>();
  const seen = new Set<string>();
  const open = [start];
  for (const route of open) {
    const { move, next, captures, crowned } = position.followRoute(route)!;
    const state = [route.at(-1), crowned, ...captures].join();
    if (seen.has(state)) continue;
    seen.add(state);
    if (move && !found.has(move)) found.set(move, { move, route });
    open.push(...next.map((square) => [...route, square]));
  }
  return [...found.values()];
}
