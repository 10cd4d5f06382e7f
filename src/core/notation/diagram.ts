import { checkChoice, checkFields } from '../../plumbing/checks.js';
import { lastOf } from '../../plumbing/lists.js';
import { type Board, fileLetter } from '../board/board.js';
import { type Direction, oppositeOf } from '../board/directions.js';
import { checkColor, type Color, lettersOf } from '../board/piece.js';
import { checkPosition, type Position } from '../position/position.js';

/** How a diagram is laid out. */
export interface DiagramOptions {
  /** The side shown at the bottom. The default is White. */
  readonly bottom?: Color | undefined;
  /** Whether squares are labelled, in the variant's notation. The default is `true`. */
  readonly coordinates?: boolean | undefined;
}

export function checkDiagramOptions<Labels>(
  options: object,
  labels: readonly Labels[],
  otherFields: string[] = [],
): { bottom: Color; coordinates: Labels } {
  const { bottom = 'white', coordinates = true } = checkFields('options', options, [
    'bottom',
    'coordinates',
    ...otherFields,
  ]);
  return {
    bottom: checkColor('options.bottom', bottom),
    coordinates: checkChoice('options.coordinates', coordinates, labels),
  };
}

/** The files from left to right and the ranks from top to bottom, as one side sees them. */
export function linesAsSeen(
  { width, height }: Board,
  bottom: Color,
): { files: number[]; ranks: number[] } {
  const files = Array.from({ length: width }, (_, file) => file);
  const ranks = Array.from({ length: height }, (_, rank) => rank);
  (bottom === 'white' ? ranks : files).reverse();
  return { files, ranks };
}

/**
 * Draws a position as text: `w` and `b` for men, `W` and `B` for kings, `.` for an empty square. A
 * column is its pieces, top first. A hole is blank, and a board with alternate diagonals has lines.
 */
export function formatDiagram(position: Position, options: DiagramOptions = {}): string {
  checkPosition(position);
  const { bottom, coordinates } = checkDiagramOptions(options, [true, false]);
  const { board } = position.variant;
  const { files, ranks } = linesAsSeen(board, bottom);
  const isNumeric = board.notation === 'numeric';
  const margin = String(isNumeric ? board.squares.length : board.height).length;
  const contents = new Map(position.pieces().map(([square, piece]) => [square, lettersOf(piece)]));
  const width = Math.max(1, ...[...contents.values()].map(({ length }) => length));
  const joinCells = (cells: string[]): string => cells.map((cell) => cell.padEnd(width)).join(' ');

  function rowOf(rank: number): string {
    const squares = files.map((file) => board.squareAt(file, rank));
    const row = joinCells(squares.map((square) => (square ? (contents.get(square) ?? '.') : '')));
    if (!coordinates) return row.trimEnd();
    const played = squares.filter((square) => square !== undefined);
    const label = String(isNumeric ? (played[0] ?? '') : rank + 1).padStart(margin);
    return `${label}  ${row}  ${isNumeric ? (lastOf(played) ?? '') : ''}`.trimEnd();
  }

  /** The lines from a rank to the one that is drawn below it. */
  function linesBelow(rank: number): string {
    const leads = (file: number | undefined, way: Direction): boolean => {
      const square = board.squareAt(file!, rank);
      return !!square && !!board.neighbor(square, bottom === 'white' ? way : oppositeOf(way));
    };
    const cells = files.map((file, column) => {
      const slant = leads(file, 'back-right')
        ? '\\'
        : leads(files[column + 1], 'back-left')
          ? '/'
          : ' ';
      return (leads(file, 'back') ? '|' : ' ').padEnd(width) + slant;
    });
    return (' '.repeat(coordinates ? margin + 2 : 0) + cells.join('')).trimEnd();
  }

  const lines = ranks.flatMap((rank) =>
    board.diagonals === 'alternate' && rank !== lastOf(ranks)
      ? [rowOf(rank), linesBelow(rank)]
      : rowOf(rank),
  );
  if (coordinates && !isNumeric) {
    lines.push(
      ' '.repeat(margin + 2) + joinCells(files.map((file) => fileLetter(file)!)).trimEnd(),
    );
  }
  return lines.join('\n');
}
