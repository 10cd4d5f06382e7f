import { checkChoice } from '../checks.js';
import type { ErrorCode } from '../errors.js';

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

export function opponent(color: Color): Color {
  return color === 'white' ? 'black' : 'white';
}

export function colorName(color: Color): string {
  return color === 'white' ? 'White' : 'Black';
}

export function checkColor(place: string, value: unknown, code?: ErrorCode): Color {
  return checkChoice(place, value, COLORS, code);
}
