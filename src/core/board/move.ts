import { isRecord, mustBe } from '../../plumbing/checks.js';
import type { Square } from './board.js';
import type { PieceKind } from './piece.js';

/**
 * One whole turn: plain, frozen and JSON-safe. Routes with the same ends and victims are one move;
 * in a column variant, they must also leave the same column.
 */
export interface Move {
  /** Where the piece starts. */
  readonly from: Square;
  /** Where it ends, which may be where it started. */
  readonly to: Square;
  /** The start, each landing square, and the end. */
  readonly path: readonly Square[];
  /** The squares of the pieces taken, in the order taken. */
  readonly captures: readonly Square[];
  /** Whether a man is crowned. */
  readonly promotes: boolean;
  /** In a column variant, for a capture of two or more: what they are, in the order taken. */
  readonly prisoners?: readonly PieceKind[];
}

export function isCapture(move: Pick<Move, 'captures'>): boolean {
  return move.captures.length > 0;
}

export function takesAll(move: Pick<Move, 'captures'>, victims: readonly Square[]): boolean {
  return victims.every((victim) => move.captures.includes(victim));
}

/** In any order. A column may be jumped, and so be listed, more than once. */
export function takesExactly(move: Pick<Move, 'captures'>, victims: readonly Square[]): boolean {
  const { captures } = move;
  if (captures.length !== victims.length || !takesAll(move, victims)) return false;
  return captures.length < 2 || String([...captures].sort()) === String([...victims].sort());
}

/** Tells apart the columns that moves with the same ends and victims leave. Empty if none can differ. */
export function stackingOf({ prisoners, promotes }: Pick<Move, 'prisoners' | 'promotes'>): string {
  return prisoners ? `${String(promotes)} ${String(prisoners)}` : '';
}

/** Whether two moves are one, by whatever routes: see {@link Move}. Either may be a copy. */
export function sameMove(a: Move, b: Move): boolean {
  for (const move of [a, b] as unknown[]) {
    if (!isRecord(move) || !Array.isArray(move.captures)) throw mustBe('The move', 'a Move', move);
  }
  const stacksAlike = !a.prisoners || !b.prisoners || stackingOf(a) === stackingOf(b);
  return a.from === b.from && a.to === b.to && takesExactly(a, b.captures) && stacksAlike;
}

/** A move, with the route that was entered where that may not be its own `path`. */
export interface RoutedMove {
  readonly move: Move;
  readonly route?: readonly Square[] | undefined;
}

/** The move with that route as its `path`. */
export function byRoute({ move, route = move.path }: RoutedMove): Move {
  return route === move.path ? move : { ...move, path: route };
}
