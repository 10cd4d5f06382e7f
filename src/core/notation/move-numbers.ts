import type { BoardView } from '../rules/variant.js';

// A number covers a move by the variant's first player and the reply.

export function numberAfter({ turn, variant }: BoardView, number: number): number {
  return turn === variant.firstPlayer ? number : number + 1;
}

/** `12. ` before the first player's move, and `12... ` before a reply that needs its number. */
export function numberLabel(
  { turn, variant }: BoardView,
  number: number,
  needsNumber: boolean,
): string {
  return turn === variant.firstPlayer ? `${number}. ` : needsNumber ? `${number}... ` : '';
}
