import { type Board, fileLetter } from '../board/board.js';
import { checkColor, type Color, type Piece } from '../board/piece.js';
import { checkBoolean, checkFields } from '../checks.js';
import { checkPosition, type Position } from '../position/position.js';

/** How a diagram is laid out. */
export interface DiagramOptions {
  /** The side shown at the bottom. The default is White. */
  readonly bottom?: Color | undefined;
  /** Whether squares are labelled, in the variant's notation. The default is `true`. */
  readonly coordinates?: boolean | undefined;
}

export function checkDiagramOptions(
  options: DiagramOptions,
  otherFields: string[] = [],
): { bottom: Color; coordinates: boolean } {
  const { bottom = 'white', coordinates = true } = checkFields('options', options, [
    'bottom',
    'coordinates',
    ...otherFields,
  ]);
  return {
    bottom: checkColor('options.bottom', bottom),
    coordinates: checkBoolean('options.coordinates', coordinates),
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

function letterOf(piece: Piece | undefined): string {
  if (!piece) return '.';
  const letter = piece.color.charAt(0);
  return piece.kind === 'king' ? letter.toUpperCase() : letter;
}

/** Draws a position as text: `w` and `b` for men, `W` and `B` for kings, `.` for an empty square. */
export function formatDiagram(position: Position, options: DiagramOptions = {}): string {
  checkPosition(position);
  const { bottom, coordinates } = checkDiagramOptions(options);
  const { board } = position.variant;
  const { files, ranks } = linesAsSeen(board, bottom);
  const isNumeric = board.notation === 'numeric';
  const margin = String(isNumeric ? board.squares.length : board.height).length;

  const lines = ranks.map((rank) => {
    const squares = files.map((file) => board.squareAt(file, rank));
    const row = squares
      .map((square) => (square ? letterOf(position.pieceAt(square)) : ' '))
      .join(' ');
    if (!coordinates) return row.trimEnd();
    const played = squares.filter((square) => square !== undefined);
    const label = String(isNumeric ? played[0] : rank + 1).padStart(margin);
    return `${label}  ${row}  ${isNumeric ? played.at(-1) : ''}`.trimEnd();
  });
  if (coordinates && !isNumeric) {
    lines.push(' '.repeat(margin + 2) + files.map(fileLetter).join(' '));
  }
  return lines.join('\n');
}
