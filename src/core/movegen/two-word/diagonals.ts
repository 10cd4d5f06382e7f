import type { Heading, Tables } from '../tables.js';
import { evenBit, oddBit, UP_LEFT, UP_RIGHT } from './layout.js';

/** The rest of a diagonal, from one cell on. */
export interface Line {
  readonly cell: number;
  /** That cell as a set. */
  readonly even: number;
  readonly odd: number;
  readonly beyond: Line | undefined;
}

/** One of the two diagonals through a cell, less the cell itself. */
export interface Diagonal {
  readonly even: number;
  readonly odd: number;
  readonly up: Line | undefined;
  readonly down: Line | undefined;
  /** The same two halves, folded: see `reach`. */
  readonly foldedUp: number;
  readonly foldedDown: number;
}

/** A rising diagonal goes up to the right, and a falling one up to the left. */
export interface Cross {
  readonly rising: Diagonal;
  readonly falling: Diagonal;
}

export const RISING_FOLD = 1;
export const FALLING_FOLD = 2;

/** By cell. */
export function crossesOf(tables: Tables): Cross[] {
  const lines = new Map<number, Line>();

  function lineFrom(origin: number, heading: Heading): Line | undefined {
    const cell = tables.squareOf[origin]! > 0 ? tables.neighbor(origin, heading) : -1;
    const key = 8 * cell + heading;
    if (cell >= 0 && !lines.has(key)) {
      lines.set(key, {
        cell,
        even: evenBit(cell),
        odd: oddBit(cell),
        beyond: lineFrom(cell, heading),
      });
    }
    return lines.get(key);
  }

  function diagonalOf(cell: number, heading: Heading, fold: number): Diagonal {
    const up = lineFrom(cell, heading);
    const down = lineFrom(cell, heading ^ 4);
    return {
      even: setOf(up, 'even') | setOf(down, 'even'),
      odd: setOf(up, 'odd') | setOf(down, 'odd'),
      up,
      down,
      foldedUp: setOf(up, 'even') | (setOf(up, 'odd') << fold),
      foldedDown: setOf(down, 'even') | (setOf(down, 'odd') << fold),
    };
  }

  return Array.from(tables.squareOf, (_, cell) => ({
    rising: diagonalOf(cell, UP_RIGHT, RISING_FOLD),
    falling: diagonalOf(cell, UP_LEFT, FALLING_FOLD),
  }));
}

function setOf(line: Line | undefined, word: 'even' | 'odd'): number {
  return line ? line[word] | setOf(line.beyond, word) : 0;
}

export function startsIn(line: Line, even: number, odd: number): boolean {
  return ((line.even & even) | (line.odd & odd)) !== 0;
}

/**
 * One bit for each square of a diagonal that a flying king can slide to. Shifting the odd word by
 * `fold` puts the whole diagonal in one word, in order, so its nearest blockers take no loop.
 */
export function reach(
  diagonal: Diagonal,
  fold: number,
  emptyEven: number,
  emptyOdd: number,
): number {
  const { even, odd, foldedUp, foldedDown } = diagonal;
  const blockers = (even & ~emptyEven) | ((odd & ~emptyOdd) << fold);
  const above = blockers & foldedUp;
  const upToNearestBelow = 0x7fffffff >> Math.clz32(((blockers & foldedDown) << 1) | 1);
  return (foldedUp & ~above & (above - 1)) | (foldedDown & ~upToNearestBelow);
}
