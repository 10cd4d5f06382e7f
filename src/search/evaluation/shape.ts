import type { Board } from '../../core/index.js';

// How a list of weights is laid out. It is part of a stored format: see "Weights" in the manual.

/** The terms that are not tied to a place. Each is counted for White, less the same for Black. */
export const TERMS = {
  man: 0,
  king: 1,
  firstKing: 2,
  turn: 3,
  /** How far the men lean to one wing. */
  lean: 4,
  mobility: 5,
  /** How many moves short of four a side is. */
  fewMoves: 6,
  /** How far the short kings of the side that leads are from the enemy. */
  chase: 7,
  /** In columns: a side's own pieces under its top ones, and the enemy's. */
  guard: 8,
  prisoner: 9,
  /** The lead in pieces as a share of those left, which grows with each exchange. */
  lead: 10,
} as const;
export const TERM_COUNT = 11;

/** As much of a board as its weights depend on. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly isChequered: boolean;
}

/** A window's corner, as a side sees the board. */
export interface Origin {
  readonly file: number;
  readonly rank: number;
}

export function sizeOf({ width, height, played }: Board): Size {
  return { width, height, isChequered: played !== 'all' };
}

/**
 * Where each of one side's features lies: the terms; a man, and a king, on each square; and the
 * patterns of men in each window of the near half of the board. The far half is the other side's.
 */
export class Shape {
  /** The squares of a rank. */
  readonly columns: number;
  /** Where windows start. */
  readonly files: readonly number[];
  readonly ranks: readonly number[];
  readonly windows: readonly Origin[];
  /** The ways to fill a window. */
  readonly patterns: number;
  /** One side's features. */
  readonly count: number;
  private readonly span: Origin;

  constructor(readonly size: Size) {
    const { width, height, isChequered } = size;
    this.columns = isChequered ? Math.ceil(width / 2) : width;
    // Where all squares are played, a window of the same size would have too many patterns to learn.
    this.span = isChequered ? { file: 4, rank: 4 } : { file: 3, rank: 2 };
    this.patterns = 3 ** (isChequered ? 8 : 6);
    this.files = spread(width, this.span.file, 2);
    this.ranks = spread(height, this.span.rank, isChequered ? 2 : 1);
    const all = this.ranks.flatMap((rank) => this.files.map((file) => ({ file, rank })));
    this.windows = all.slice(0, Math.ceil(all.length / 2));
    this.count = this.windowAt(this.windows.length);
  }

  columnOf(file: number): number {
    return this.size.isChequered ? file >> 1 : file;
  }

  /** The feature of a man in a place. A king's is the next. */
  placeAt(column: number, rank: number): number {
    return TERM_COUNT + 2 * (rank * this.columns + column);
  }

  /** The feature of a window with no man in it. */
  windowAt(window: number): number {
    return this.placeAt(0, this.size.height) + window * this.patterns;
  }

  /** What the side's own man on a square adds to a window's pattern: half of an enemy's, or 0. */
  digitIn(origin: Origin, file: number, rank: number): number {
    const { span } = this;
    const [across, up] = [file - origin.file, rank - origin.rank];
    if (across < 0 || across >= span.file || up < 0 || up >= span.rank) return 0;
    return 3 ** (up * this.columnOf(span.file) + this.columnOf(across));
  }
}

/** The starts of windows that cover a length evenly, at most `stride` apart. */
function spread(length: number, span: number, stride: number): number[] {
  const gaps = Math.ceil((length - span) / stride);
  return Array.from({ length: gaps + 1 }, (_, index) =>
    gaps === 0 ? 0 : Math.round((index * (length - span)) / gaps),
  );
}
