import { checkChoice, checkList, isRecord, mustBe, mustChoose } from '../../plumbing/checks.js';
import { DraughtsError, type ErrorCode } from '../../plumbing/errors.js';

/** A side. In English draughts, `black` is the side that some books call Red. */
export type Color = 'white' | 'black';

/** A man, or the king that it becomes when crowned. */
export type PieceKind = 'man' | 'king';

/** What stands on a square. In a column variant it is the top of its column. */
export interface Piece {
  /** Whose it is. */
  readonly color: Color;
  /** Man or king. */
  readonly kind: PieceKind;
  /** In a column variant, and only there: the rest of the column, top first. */
  readonly under?: readonly Piece[] | undefined;
}

/** The most pieces in a position, buried ones included: enough to fill the largest board. */
export const MAX_PIECES = 256;

export const COLORS: readonly Color[] = ['white', 'black'];
export const KINDS: readonly PieceKind[] = ['man', 'king'];

/** The other side. */
export function opponent(color: Color): Color {
  if (color === 'white') return 'black';
  if ((color as unknown) === 'black') return 'white';
  throw mustChoose('color', color, COLORS);
}

export function colorName(color: Color): string {
  return color === 'white' ? 'White' : 'Black';
}

export function checkColor(place: string, value: unknown, code?: ErrorCode): Color {
  return checkChoice(place, value, COLORS, code);
}

/** The piece and those under it, top first. */
export function columnOf(piece: Piece): readonly Piece[] {
  return [piece, ...(piece.under ?? [])];
}

/** `w` and `b` for men and `W` and `B` for kings, top first. */
export function lettersOf(piece: Piece): string {
  return columnOf(piece)
    .map(({ color, kind }) => (kind === 'king' ? colorName(color) : color).charAt(0))
    .join('');
}

export function swapColors({ color, kind, under }: Piece): Piece {
  return { color: opponent(color), kind, under: under?.map(swapColors) };
}

/** `mayStack` allows pieces under it. */
export function checkPiece(place: string, value: unknown, mayStack: boolean): Piece {
  if (!isRecord(value)) throw mustBe(place, 'a piece, as { color, kind }', value);
  const { color, kind, under = [] } = value;
  if (Array.isArray(under) && under.length > (mayStack ? MAX_PIECES - 1 : 0)) {
    const limit = mayStack
      ? `must hold fewer than ${MAX_PIECES} pieces`
      : 'must be empty: only the top piece in a column variant has pieces under it';
    throw new DraughtsError('invalid-argument', `${place}.under ${limit}`);
  }
  return {
    color: checkColor(`${place}.color`, color),
    kind: checkChoice(`${place}.kind`, kind, KINDS),
    under: checkList(`${place}.under`, under, (at, buried) => checkPiece(at, buried, false)),
  };
}
