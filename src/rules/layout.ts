import type { Board, Square } from '../board/board.js';
import { COLORS, type Piece } from '../board/piece.js';
import { checkFields, checkInteger, checkList, isRecord } from '../checks.js';
import { DraughtsError, mustBe } from '../errors.js';
import type { RowLayout, SquareLayout, Variant } from './variant.js';

const CODE = 'invalid-variant';

export function startingPieces({ board, layout }: Variant): Map<Square, Piece> {
  const { white, black, kings = [] } = 'rows' in layout ? fillRows(board, layout) : layout;
  const pieces = new Map<Square, Piece>();
  for (const color of COLORS) {
    for (const square of color === 'white' ? white : black) {
      pieces.set(board.parse(square)!, { color, kind: kings.includes(square) ? 'king' : 'man' });
    }
  }
  return pieces;
}

function fillRows(board: Board, { rows, emptyBackRows = 0 }: RowLayout): SquareLayout {
  const inRowsFrom = (backRank: number): Square[] =>
    board.squares.filter((square) => {
      const row = Math.abs(board.coordinates(square).rank - backRank) - emptyBackRows;
      return row >= 0 && row < rows;
    });
  return { white: inRowsFrom(0), black: inRowsFrom(board.height - 1) };
}

export function checkLayout(board: Board, layout: unknown): RowLayout | SquareLayout {
  const byRows = isRecord(layout) && 'rows' in layout;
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
    const square = board.parse(input as Square);
    if (square === undefined) throw mustBe(place, 'a square of the board', input, CODE);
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
