import { lowestBit } from '../bits.js';
import type { Heading, Tables } from '../tables.js';
import { evenBit, FALLING, oddBit, RISING, UP_LEFT, UP_RIGHT } from './layout.js';

/** The rest of a diagonal, from one cell on. */
export interface Line {
  readonly cell: number;
  /** That cell as a set. */
  readonly even: number;
  readonly odd: number;
  readonly beyond: Line | undefined;
}

/**
 * One of the two diagonals through a cell, less the cell itself. Shifting its odd word by `slope`
 * folds it into one word, in order, so finding its nearest pieces takes no loop.
 */
export class Diagonal {
  even = 0;
  odd = 0;
  /** Its two halves, folded. */
  readonly foldedUp: number;
  readonly foldedDown: number;
  /** By folded bit: the rest of the diagonal, from there on. */
  readonly lines: Line[] = [];

  constructor(
    readonly up: Line | undefined,
    readonly down: Line | undefined,
    readonly slope: number,
  ) {
    this.foldedUp = this.add(up);
    this.foldedDown = this.add(down);
  }

  /** The cells that a flying king can slide to, folded. */
  slides(emptyEven: number, emptyOdd: number): number {
    const { foldedUp, foldedDown } = this;
    const blockers = this.fold(~emptyEven, ~emptyOdd);
    const above = blockers & foldedUp;
    const upToNearestBelow = 0x7fffffff >> Math.clz32(((blockers & foldedDown) << 1) | 1);
    return (foldedUp & ~above & (above - 1)) | (foldedDown & ~upToNearestBelow);
  }

  /** The prey that is the nearest piece in either direction, folded. */
  victims(preyEven: number, preyOdd: number, emptyEven: number, emptyOdd: number): number {
    const prey = this.fold(preyEven, preyOdd);
    if (prey === 0) return 0;
    const blockers = this.fold(~emptyEven, ~emptyOdd);
    const above = blockers & this.foldedUp;
    return prey & ((above & ~(above - 1)) | (1 << (31 - Math.clz32(blockers & this.foldedDown))));
  }

  private fold(even: number, odd: number): number {
    return (even & this.even) | ((odd & this.odd) << this.slope);
  }

  /** Returns the line, folded. */
  private add(line: Line | undefined): number {
    if (line === undefined) return 0;
    this.even |= line.even;
    this.odd |= line.odd;
    const bit = this.fold(line.even, line.odd);
    this.lines[lowestBit(bit)] = line;
    return bit | this.add(line.beyond);
  }
}

/** A rising diagonal goes up to the right, and a falling one up to the left. */
export interface Cross {
  readonly rising: Diagonal;
  readonly falling: Diagonal;
  /** The cells of both. */
  readonly even: number;
  readonly odd: number;
}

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

  return Array.from(tables.squareOf, (_, cell) => {
    const rising = new Diagonal(lineFrom(cell, UP_RIGHT), lineFrom(cell, UP_RIGHT ^ 4), RISING);
    const falling = new Diagonal(lineFrom(cell, UP_LEFT), lineFrom(cell, UP_LEFT ^ 4), FALLING);
    return { rising, falling, even: rising.even | falling.even, odd: rising.odd | falling.odd };
  });
}

export function startsIn(line: Line, even: number, odd: number): boolean {
  return ((line.even & even) | (line.odd & odd)) !== 0;
}
