import { isRecord } from '../checks.js';
import { mustBe } from '../errors.js';
import type { Square } from './board.js';

/** One whole turn: plain, frozen and JSON-safe. Routes with the same ends and victims are one move. */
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
}

export function isCapture(move: Pick<Move, 'captures'>): boolean {
  return move.captures.length > 0;
}

export function takesAll(move: Pick<Move, 'captures'>, victims: readonly Square[]): boolean {
  return victims.every((victim) => move.captures.includes(victim));
}

export function takesExactly(move: Pick<Move, 'captures'>, victims: readonly Square[]): boolean {
  return move.captures.length === victims.length && takesAll(move, victims);
}

/** Whether two moves have the same ends and victims, by whatever routes. Either may be a copy. */
export function sameMove(a: Move, b: Move): boolean {
  for (const move of [a, b] as unknown[]) {
    if (!isRecord(move) || !Array.isArray(move.captures)) throw mustBe('The move', 'a Move', move);
  }
  return a.from === b.from && a.to === b.to && takesExactly(a, b.captures);
}
