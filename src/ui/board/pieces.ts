import type { Piece } from '../../core/index.js';
import { html, setVariables } from '../dom.js';
import { unstack } from './column.js';

/** Taller columns are hard to count by eye. */
const UNCOUNTED_HEIGHT = 3;

/** A pile of discs. A king is two of them, except where a pile would pass for a column. */
export function drawPiece(piece: Piece, hasColumns: boolean): HTMLElement {
  const column = unstack(piece);
  const discs = piece.kind === 'king' && !hasColumns ? [piece, { ...piece, kind: 'man' }] : column;
  const element = html(
    'div',
    {
      class: `piece ${piece.color} ${piece.kind}${column.length > 1 ? ' column' : ''}`,
      part: `piece ${piece.color} ${piece.kind}`,
      'data-height': column.length > UNCOUNTED_HEIGHT ? column.length : undefined,
      'aria-hidden': true,
    },
    ...[...discs].reverse().map(({ color, kind }, level) => {
      const crowned = kind === 'king' ? (hasColumns ? ' crowned banded' : ' crowned') : '';
      const disc = html('div', { class: `disc ${color}-disc${crowned}` });
      setVariables(disc, { level });
      return disc;
    }),
  );
  setVariables(element, { discs: discs.length });
  return element;
}
