import type { Piece } from '../../core/index.js';

/** The single pieces on a square, top first. */
export function unstack(top: Piece | undefined): Piece[] {
  return top ? [top, ...(top.under ?? [])].map(({ color, kind }) => ({ color, kind })) : [];
}

export function stack([top, ...under]: readonly Piece[]): Piece | undefined {
  return top && { ...top, under };
}
