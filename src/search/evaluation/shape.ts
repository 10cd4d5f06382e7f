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

/** A window is two like halves. This is how many files to the right, and ranks ahead, the second lies. */
export type Shift = readonly [files: number, ranks: number];

/** Which features a list of weights has. */
export interface Layout {
  /** The kinds of window that see both sides' men. */
  readonly men: readonly Shift[];
  /** The kinds that see a side's kings and all the enemy's pieces. They count while it has a king. */
  readonly kings: readonly Shift[];
  /** Whether each balance of a few pieces has a weight. */
  readonly balances: boolean;
  /** Whether moves are counted, in the families that gain from it. */
  readonly mobility: boolean;
}

/** A square, as a side sees the board. */
export interface Spot {
  readonly file: number;
  readonly rank: number;
}

/** The windows of one kind. */
export interface Grid {
  readonly shift: Shift;
  readonly seesKings: boolean;
  /** Where windows start. */
  readonly files: readonly number[];
  readonly ranks: readonly number[];
  /** The corners of those that have weights. */
  readonly corners: readonly Spot[];
  /** The feature of the first, when it is empty. */
  readonly start: number;
}

/** A side's part in a balance counts pieces, and kings among them, up to one less than these. */
const BALANCE_PIECES = 8;
const BALANCE_KINGS = 4;
const FORCES = BALANCE_PIECES * BALANCE_KINGS;

export function sizeOf({ width, height, played }: Board): Size {
  return { width, height, isChequered: played !== 'all' };
}

/** The only layout of format 1. */
export function firstLayout({ isChequered }: Size): Layout {
  return { men: [[0, isChequered ? 2 : 1]], kings: [], balances: false, mobility: true };
}

/**
 * Where each of one side's features lies: the terms; a man, and a king, on each square; the patterns
 * in each window; and the balances. The far half's windows of men are the other side's.
 */
export class Shape {
  /** The squares of a rank. */
  readonly columns: number;
  readonly grids: Grid[] = [];
  /** The ways to fill a window. */
  readonly patterns: number;
  readonly firstPattern: number;
  readonly firstBalance: number;
  /** One side's features. */
  readonly count: number;
  private readonly half: Spot;

  constructor(
    readonly size: Size,
    readonly layout: Layout,
  ) {
    const { width, height, isChequered } = size;
    this.columns = isChequered ? Math.ceil(width / 2) : width;
    // Where all squares are played, a window of the same size would have too many patterns to learn.
    const half = (this.half = isChequered ? { file: 4, rank: 2 } : { file: 3, rank: 1 });
    this.patterns = 3 ** (isChequered ? 8 : 6);
    let start = (this.firstPattern = this.placeAt(0, height));
    [...layout.men, ...layout.kings].forEach((shift, kind) => {
      const seesKings = kind >= layout.men.length;
      const files = spread(width, half.file + Math.abs(shift[0]), 2);
      const ranks = spread(height, half.rank + shift[1], half.rank);
      const all = ranks.flatMap((rank) => files.map((file) => ({ file, rank })));
      const corners = seesKings ? all : all.slice(0, Math.ceil(all.length / 2));
      this.grids.push({ shift, seesKings, files, ranks, corners, start });
      start += corners.length * this.patterns;
    });
    this.firstBalance = start;
    this.count = start + (layout.balances ? FORCES * FORCES : 0);
  }

  columnOf(file: number): number {
    return this.size.isChequered ? file >> 1 : file;
  }

  /** The feature of a man in a place. A king's is the next. */
  placeAt(column: number, rank: number): number {
    return TERM_COUNT + 2 * (rank * this.columns + column);
  }

  /**
   * The feature of a balance, or -1 if it has none. A lead of several pieces counts as a lead of
   * one, since self-play stops there and could not learn that more is better.
   */
  balanceOf(pieces: number, kings: number, enemyPieces: number, enemyKings: number): number {
    const most = Math.min(pieces, enemyPieces) + 1;
    if (most >= BALANCE_PIECES) return -1;
    const own = forceOf(Math.min(most, pieces), kings);
    return this.firstBalance + FORCES * own + forceOf(Math.min(most, enemyPieces), enemyKings);
  }

  /** What the side's own piece on a square adds to a pattern, by one half of a window: half of an enemy's, or 0. */
  digitIn([files, ranks]: Shift, corner: Spot, isSecond: boolean, { file, rank }: Spot): number {
    const { half } = this;
    const across = file - corner.file - Math.max(0, isSecond ? files : -files);
    const up = rank - corner.rank - (isSecond ? ranks : 0);
    if (across < 0 || across >= half.file || up < 0 || up >= half.rank) return 0;
    return (
      3 ** ((up + (isSecond ? half.rank : 0)) * this.columnOf(half.file) + this.columnOf(across))
    );
  }
}

function forceOf(pieces: number, kings: number): number {
  return BALANCE_KINGS * pieces + Math.min(kings, pieces, BALANCE_KINGS - 1);
}

/** The starts of windows that cover a length evenly, at most `stride` apart. */
function spread(length: number, span: number, stride: number): number[] {
  const gaps = Math.ceil((length - span) / stride);
  return Array.from({ length: gaps + 1 }, (_, index) =>
    gaps === 0 ? 0 : Math.round((index * (length - span)) / gaps),
  );
}
