import { checkFields, checkInteger, checkList, isRecord, mustBe } from '../../plumbing/checks.js';
import { DraughtsError } from '../../plumbing/errors.js';
import type { Board, Square, SquareInput } from '../board/board.js';
import { checkSquare } from '../board/edit-setup.js';
import { COLORS, type Piece } from '../board/piece.js';

/** Each side's men fill the rows nearest to it. */
export interface RowLayout {
  /** How many rows each side fills. */
  readonly rows: number;
  /** How many rows behind them stay empty. The default is 0. */
  readonly emptyBackRows?: number;
}

/** Each side's starting squares, listed. */
export interface SquareLayout {
  /** The squares of White's pieces. */
  readonly white: readonly SquareInput[];
  /** The squares of Black's pieces. */
  readonly black: readonly SquareInput[];
  /** Those of the squares whose pieces start as kings. */
  readonly kings?: readonly SquareInput[];
}

const CODE = 'invalid-variant';

export function startingPieces(board: Board, layout: RowLayout | SquareLayout): [Square, Piece][] {
  const {
    rows = 0,
    emptyBackRows = 0,
    kings,
    ...listed
  }: Partial<RowLayout & SquareLayout> = layout;
  const pieces: [Square, Piece][] = [];
  for (const square of board.squares) {
    const { rank } = board.coordinates(square);
    const isAmong = (names: readonly SquareInput[] = []): boolean =>
      names.map(board.parse).includes(square);
    for (const color of COLORS) {
      const row = (color === 'white' ? rank : board.height - 1 - rank) - emptyBackRows;
      if ((row >= 0 && row < rows) || isAmong(listed[color])) {
        pieces.push([square, { color, kind: isAmong(kings) ? 'king' : 'man' }]);
      }
    }
  }
  return pieces;
}

export function checkLayout(board: Board, layout: unknown): RowLayout | SquareLayout {
  const byRows = isRecord(layout) && ('rows' in layout || 'emptyBackRows' in layout);
  return Object.freeze(byRows ? checkRows(board, layout) : checkSquares(board, layout));
}

function checkRows(board: Board, layout: unknown): RowLayout {
  const fields = checkFields('layout', layout, ['rows', 'emptyBackRows'], CODE);
  const half = Math.floor(board.height / 2);
  const skipped = checkInteger(
    'layout.emptyBackRows',
    fields.emptyBackRows ?? 0,
    [0, half - 1],
    CODE,
  );
  const rows = checkInteger('layout.rows', fields.rows, [1, half - skipped], CODE);
  return skipped === 0 ? { rows } : { rows, emptyBackRows: skipped };
}

function checkSquares(board: Board, layout: unknown): SquareLayout {
  const fields = checkFields('layout', layout, ['rows', 'white', 'black', 'kings'], CODE);
  const filled = new Set<Square | undefined>();

  function checkFree(place: string, input: unknown): Square {
    const square = checkSquare(board, place, input, CODE);
    if (filled.has(square)) throw mustBe(place, 'a square that is not yet filled', input, CODE);
    filled.add(square);
    return square;
  }

  function checkFilled(place: string, input: unknown): Square {
    const square = board.parse(input as Square);
    if (!filled.has(square)) throw mustBe(place, 'in layout.white or layout.black', input, CODE);
    return square!;
  }

  const [white, black] = COLORS.map((color) => {
    const squares = checkList(`layout.${color}`, fields[color], checkFree, CODE);
    if (squares.length === 0) throw new DraughtsError(CODE, `layout.${color} must not be empty`);
    return squares;
  });
  const kings = checkList('layout.kings', fields.kings ?? [], checkFilled, CODE);
  return { white: white!, black: black!, kings };
}
