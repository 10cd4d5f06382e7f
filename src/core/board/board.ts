import {
  checkChoice,
  checkInteger,
  checkList,
  checkOptions,
  mustBe,
} from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import { ALL_DIRECTIONS, type Direction, offsetOf } from './directions.js';

/** A playing square, from 1, in the variant's own numbering. */
export type Square = number;

/** A square given by number or by name: `22`, `'22'` or `'c3'`. */
export type SquareInput = Square | string;

/** How squares are written: `22` or `c3`. */
export type SquareStyle = 'numeric' | 'algebraic';

/** A corner of the board as White sees it. */
export type Corner = 'top-left' | 'top-right' | 'bottom-left' | 'bottom-right';

/** A place on the board, counted from 0 at a1, which is White's bottom left. */
export interface Coordinates {
  /** The column, from White's left. */
  readonly file: number;
  /** The row, from White's side. */
  readonly rank: number;
}

/** What {@link createBoard} takes. */
export interface BoardOptions {
  /** The number of files, from 4 to 16. */
  readonly width: number;
  /** The number of ranks, from 4 to 16. */
  readonly height: number;
  /** Which squares are played on: a1 and its colour (the default), the other colour, or all. */
  readonly played?: 'a1-color' | 'other-color' | 'all';
  /** Where the numbers start; they run along each row in turn. The default is `top-left`. */
  readonly numberedFrom?: Corner;
  /** How text output writes a square. The default is `numeric`. Input accepts both. */
  readonly notation?: SquareStyle;
  /** Squares that do not exist, by name. They have no number, and nothing lands on or passes over them. */
  readonly holes?: readonly string[];
  /**
   * With `alternate`, which needs `played: 'all'`, diagonals run only through the points of a1's
   * colour, as on an alquerque board. The default is `all`.
   */
  readonly diagonals?: 'all' | 'alternate';
}

/** The geometry and square names of a board. Make one with {@link createBoard}. */
export interface Board extends Required<BoardOptions> {
  /** Every playing square, in ascending order. */
  readonly squares: readonly Square[];
  /** Writes a square, by default in the board's own notation. Throws if it is off the board. */
  name(square: SquareInput, style?: SquareStyle): string;
  /** Reads a number or a name in either notation and either case. */
  readonly parse: (square: SquareInput) => Square | undefined;
  /** Where a square lies. Throws if it is off the board. */
  coordinates(square: SquareInput): Coordinates;
  /** The playing square at a file and rank, if there is one. */
  squareAt(file: number, rank: number): Square | undefined;
  /** The next playing square in a direction as White sees it, unless the line ends or there is none. */
  neighbor(square: SquareInput, direction: Direction): Square | undefined;
}

const CODE = 'invalid-variant';

export const SQUARE_STYLES: readonly SquareStyle[] = ['numeric', 'algebraic'];
/** In the order in which PDN numbers them. */
export const CORNERS: readonly Corner[] = ['bottom-left', 'bottom-right', 'top-left', 'top-right'];
const createdBoards = /* @__PURE__ */ new WeakSet();

export function isHole({ holes }: Board, file: number, rank: number): boolean {
  return holes.includes(algebraicName(file, rank));
}

export function isBoard(value: unknown): value is Board {
  return createdBoards.has(value as object);
}

/** `undefined` off the largest board. */
export function fileLetter(file: number): string | undefined {
  return 'abcdefghijklmnop'[file];
}

function algebraicName(file: number, rank: number): string {
  return `${fileLetter(file) ?? '?'}${rank + 1}`;
}

function checkBoardOptions(options: BoardOptions): void {
  const choices = {
    width: null,
    height: null,
    played: ['a1-color', 'other-color', 'all'],
    numberedFrom: CORNERS,
    notation: SQUARE_STYLES,
    holes: null,
    diagonals: ['all', 'alternate'],
  };
  checkOptions('board', options, choices, CODE);
  checkInteger('board.width', options.width, [4, 16], CODE);
  checkInteger('board.height', options.height, [4, 16], CODE);
  if (options.diagonals === 'alternate' && options.played !== 'all') {
    throw new DraughtsError(CODE, 'board.diagonals "alternate" needs board.played "all"');
  }
}

/** Returns their names in lower case. */
function checkHoles({ holes = [], ...options }: BoardOptions): readonly string[] {
  let left: string[] | undefined;
  return checkList(
    'board.holes',
    holes,
    (place, hole) => {
      if (!left) {
        const whole = createBoard(options);
        left = whole.squares.map((square) => whole.name(square, 'algebraic'));
      }
      const index = typeof hole === 'string' ? left.indexOf(hole.toLowerCase()) : -1;
      if (index < 0) throw mustBe(place, 'the name of a playing square, listed once', hole, CODE);
      return left.splice(index, 1)[0]!;
    },
    CODE,
  );
}

/**
 * Makes a frozen board for a variant.
 *
 * @example
 * ```ts
 * import { createBoard } from 'draughtskit';
 *
 * createBoard({ width: 8, height: 8 }).parse('c3'); // => 22
 * ```
 */
export function createBoard(options: BoardOptions): Board {
  checkBoardOptions(options);
  const {
    width,
    height,
    played = 'a1-color',
    numberedFrom = 'top-left',
    notation = 'numeric',
    diagonals = 'all',
  } = options;
  const holes = checkHoles(options);
  const squares: Square[] = [];
  const places: { coordinates: Coordinates; numeric: string; algebraic: string }[] = [];
  const bySpelling = new Map<unknown, Square>();
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const rank = numberedFrom.startsWith('top') ? height - 1 - row : row;
      const file = numberedFrom.endsWith('left') ? column : width - 1 - column;
      if (played === ((file + rank) % 2 === 0 ? 'other-color' : 'a1-color')) continue;
      const algebraic = algebraicName(file, rank);
      if (holes.includes(algebraic)) continue;
      const square = squares.length + 1;
      const numeric = String(square);
      squares.push(square);
      places.push({ coordinates: Object.freeze({ file, rank }), numeric, algebraic });
      for (const spelling of [
        numeric,
        numeric.padStart(2, '0'),
        algebraic,
        algebraic.toUpperCase(),
      ]) {
        bySpelling.set(spelling, square);
      }
    }
  }

  function parse(input: SquareInput): Square | undefined {
    return typeof input === 'number' ? squares[input - 1] : bySpelling.get(input);
  }

  function placeOf(input: SquareInput): (typeof places)[number] {
    const square = parse(input);
    if (square === undefined) throw mustBe('The square', 'on the board', input);
    return places[square - 1]!;
  }

  function neighbor(square: SquareInput, direction: Direction): Square | undefined {
    const { file, rank } = placeOf(square).coordinates;
    const step = offsetOf(checkChoice('direction', direction, ALL_DIRECTIONS));
    const isDiagonal = step.file !== 0 && step.rank !== 0;
    if (isDiagonal && diagonals === 'alternate' && (file + rank) % 2 === 1) return undefined;
    const stride = isDiagonal || played === 'all' ? 1 : 2;
    return board.squareAt(file + stride * step.file, rank + stride * step.rank);
  }

  const board: Board = Object.freeze({
    width,
    height,
    played,
    numberedFrom,
    notation,
    holes,
    diagonals,
    squares: Object.freeze([...squares]),
    parse,
    neighbor,
    name: (square: SquareInput, style?: SquareStyle): string =>
      // `squares.map(board.name)` passes an index as the style.
      style === 'algebraic' || (style !== 'numeric' && notation === 'algebraic')
        ? placeOf(square).algebraic
        : placeOf(square).numeric,
    coordinates: (square: SquareInput): Coordinates => placeOf(square).coordinates,
    squareAt: (file: number, rank: number): Square | undefined =>
      typeof file === 'number' && typeof rank === 'number'
        ? bySpelling.get(algebraicName(file, rank))
        : undefined,
  });
  createdBoards.add(board);
  return board;
}
