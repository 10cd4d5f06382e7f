import { checkChoice, checkFields, checkInteger } from '../checks.js';
import { mustBe } from '../errors.js';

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
}

export const SQUARE_STYLES: readonly SquareStyle[] = ['numeric', 'algebraic'];
const SIDE_LENGTHS = [4, 16] as const;
const createdBoards = /* @__PURE__ */ new WeakSet();

export function isBoard(value: unknown): value is Board {
  return createdBoards.has(value as object);
}

export function fileLetter(file: number): string {
  return 'abcdefghijklmnop'.charAt(file);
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
  const settings = checkBoardOptions(options);
  const places = placesInOrder(settings);
  const squares = Object.freeze(places.map((_, index) => index + 1));
  const algebraic = places.map(({ file, rank }) => fileLetter(file) + String(rank + 1));
  const names = new Map<unknown, string[]>([
    ['numeric', squares.map(String)],
    ['algebraic', algebraic],
  ]);
  const usualNames = names.get(settings.notation)!;
  const bySpelling = new Map<unknown, Square>();
  for (const square of squares) {
    const name = algebraic[square - 1]!;
    const padded = String(square).padStart(2, '0');
    for (const spelling of [String(square), padded, name, name.toUpperCase()]) {
      bySpelling.set(spelling, square);
    }
  }

  function parse(input: SquareInput): Square | undefined {
    if (typeof input !== 'number') return bySpelling.get(input);
    return Number.isInteger(input) && input >= 1 && input <= places.length ? input : undefined;
  }

  function indexOf(input: SquareInput): number {
    const square = parse(input);
    if (square === undefined) throw mustBe('The square', 'on the board', input);
    return square - 1;
  }

  const board: Board = Object.freeze({
    ...settings,
    squares,
    name: (square: SquareInput, style?: SquareStyle): string =>
      // `squares.map(board.name)` passes an index as the style.
      ((style && names.get(style)) || usualNames)[indexOf(square)]!,
    parse,
    coordinates: (square: SquareInput): Coordinates => places[indexOf(square)]!,
    squareAt: (file: number, rank: number): Square | undefined =>
      Number.isInteger(file) && file >= 0 && file < settings.width
        ? bySpelling.get(fileLetter(file) + String(rank + 1))
        : undefined,
  });
  createdBoards.add(board);
  return board;
}

function checkBoardOptions(options: BoardOptions): Required<BoardOptions> {
  const code = 'invalid-variant';
  const {
    width,
    height,
    played = 'a1-color',
    numberedFrom = 'top-left',
    notation = 'numeric',
  } = checkFields(
    'board',
    options,
    ['width', 'height', 'played', 'numberedFrom', 'notation'],
    code,
  );
  const corners = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;
  return {
    width: checkInteger('board.width', width, SIDE_LENGTHS, code),
    height: checkInteger('board.height', height, SIDE_LENGTHS, code),
    played: checkChoice('board.played', played, ['a1-color', 'other-color', 'all'], code),
    numberedFrom: checkChoice('board.numberedFrom', numberedFrom, corners, code),
    notation: checkChoice('board.notation', notation, SQUARE_STYLES, code),
  };
}

function placesInOrder({
  width,
  height,
  played,
  numberedFrom,
}: Required<BoardOptions>): Coordinates[] {
  const places: Coordinates[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const rank = numberedFrom.startsWith('top') ? height - 1 - row : row;
      const file = numberedFrom.endsWith('left') ? column : width - 1 - column;
      const color = (file + rank) % 2 === 0 ? 'a1-color' : 'other-color';
      if (played === 'all' || played === color) places.push(Object.freeze({ file, rank }));
    }
  }
  return places;
}
