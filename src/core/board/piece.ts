import { checkChoice, isRecord, mustChoose } from '../checks.js';
import { type ErrorCode, mustBe } from '../errors.js';

/** A side. In English draughts, `black` is the side that some books call Red. */
export type Color = 'white' | 'black';

/** A man, or the king that it becomes when crowned. */
export type PieceKind = 'man' | 'king';

/** What stands on a square. */
export interface Piece {
  /** Whose it is. */
  readonly color: Color;
  /** Man or king. */
  readonly kind: PieceKind;
}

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

export function checkPiece(place: string, value: unknown): Piece {
  if (!isRecord(value)) throw mustBe(place, 'a piece, as { color, kind }', value);
  return {
    color: checkColor(`${place}.color`, value.color),
    kind: checkChoice(`${place}.kind`, value.kind, KINDS),
  };
}
