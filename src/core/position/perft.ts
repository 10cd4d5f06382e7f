import { checkInteger } from '../../plumbing/checks.js';
import type { Move } from '../board/move.js';
import { kernelOf } from '../movegen/compile.js';
import { countPaths } from '../movegen/count-paths.js';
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
  checkPosition(position);
  checkInteger('depth', depth, [0, MAX_DEPTH]);
  return countPaths(kernelOf(position.variant), position.state, depth);
}

/** {@link perft}, divided by first move. */
export function perftDivide(position: Position, depth: number): PerftBranch[] {
  checkInteger('depth', depth, [1, MAX_DEPTH]);
  checkPosition(position);
  return position
    .legalMoves()
    .map((move) => ({ move, count: perft(position.after(move), depth - 1) }));
}
