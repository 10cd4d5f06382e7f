import { checkInteger } from '../checks.js';
import type { Move } from '../rules/views.js';
import { Cursor } from './cursor.js';
import { checkPosition, type Position } from './position.js';

/** Far past any depth that could finish, and far short of the call stack's. */
const MAX_DEPTH = 256;

/** A first move and the number of move paths that begin with it. */
export interface PerftBranch {
  /** The first move. */
  readonly move: Move;
  /** The paths of the full depth that begin with it. */
  readonly count: number;
}

/**
 * Counts the move paths of a given length. Rules that end a game play no part.
 *
 * @example
 * ```ts
 * import { english, perft, Position } from 'draughtskit';
 *
 * perft(Position.initial(english), 5); // => 7361
 * ```
 */
export function perft(position: Position, depth: number): number {
  return countPaths(new Cursor(position), checkInteger('depth', depth, [0, MAX_DEPTH]));
}

/** {@link perft}, divided by first move. */
export function perftDivide(position: Position, depth: number): PerftBranch[] {
  checkInteger('depth', depth, [1, MAX_DEPTH]);
  checkPosition(position);
  return position
    .legalMoves()
    .map((move) => ({ move, count: perft(position.after(move), depth - 1) }));
}

function countPaths(cursor: Cursor, depth: number): number {
  if (depth <= 1) return depth === 1 ? cursor.countMoves() : 1;
  let paths = 0;
  for (let move = 0, count = cursor.generate(); move < count; move++) {
    cursor.make(move);
    paths += depth === 2 ? cursor.countMoves() : countPaths(cursor, depth - 1);
    cursor.unmake();
  }
  return paths;
}
