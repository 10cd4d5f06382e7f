import { mustChoose } from '../../plumbing/checks.js';
import { type Color, COLORS, KINDS, type Piece, type PieceKind } from '../board/piece.js';
import type { Side } from './tables.js';

/** By side, and then by side again for kings. */
export const PIECES = /* @__PURE__ */ KINDS.flatMap((kind) =>
  COLORS.map((color): Piece => Object.freeze({ color, kind })),
);

/** The piece on a cell, given the cell's word of each set, and the side that owns `own`. */
export function pieceIn(
  side: Side,
  own: number,
  enemy: number,
  kings: number,
  cell: number,
): Piece | undefined {
  if (((own | enemy) & (1 << cell)) === 0) return undefined;
  return PIECES[(side ^ ((enemy >> cell) & 1)) + 2 * ((kings >> cell) & 1)];
}

export function sideOf(color: Color): Side {
  if (color === 'white') return 0;
  if ((color as unknown) === 'black') return 1;
  throw mustChoose('color', color, COLORS);
}

/** Narrows one word of a set of pieces to a kind, if one is given. */
export function ofKind(pieces: number, kings: number, kind: PieceKind | undefined): number {
  if (kind === undefined) return pieces;
  if (kind === 'king') return pieces & kings;
  if ((kind as unknown) === 'man') return pieces & ~kings;
  throw mustChoose('kind', kind, KINDS);
}
