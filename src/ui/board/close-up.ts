import type { Square } from '../../core/index.js';
import { html, setVariables } from '../dom.js';
import { unstack } from './column.js';
import type { Scene } from './grid.js';
import type { Layout } from './layout.js';
import { drawPiece } from './pieces.js';
import { squareOfEvent } from './pointer.js';

/** A lower column can be read as it stands. */
const LEAST_HEIGHT = 3;

/** A tall column spread out along its file, while it is hovered, tapped or reached by keyboard. */
export class CloseUp {
  readonly element = html('div', { class: 'close-up', part: 'close-up', hidden: '' });
  private square: Square | undefined = undefined;
  private visited: Square | undefined = undefined;
  private scene: { readonly pieces: Scene['pieces']; readonly layout: Layout } | undefined;

  constructor(surface: HTMLElement) {
    const hide = this.show.bind(this, undefined);
    surface.addEventListener('pointerover', (event) => {
      if (event.pointerType !== 'touch') this.show(squareOfEvent(event));
    });
    surface.addEventListener('pointerleave', ({ pointerType }) => {
      if (pointerType !== 'touch') hide();
    });
    surface.addEventListener('pointerup', (event) => {
      if (event.pointerType !== 'touch') return;
      this.show(squareOfEvent(event));
      surface.ownerDocument.addEventListener('pointerdown', hide, { once: true, capture: true });
    });
  }

  /** Follows the keyboard's cursor. The focus also moves on a tap, whose column must stay. */
  visit(square: Square | undefined): void {
    if (square || this.square === this.visited) this.show(square);
    this.visited = square;
  }

  /** It goes when its square changes, so that it does not cover the move. */
  draw(pieces: Scene['pieces'], layout: Layout): void {
    const { square = 0, scene } = this;
    const isSame = JSON.stringify(pieces.get(square)) === JSON.stringify(scene?.pieces.get(square));
    this.scene = { pieces, layout };
    this.show(isSame ? this.square : undefined);
  }

  private show(square: Square | undefined): void {
    const { element, scene } = this;
    const piece = square ? scene?.pieces.get(square) : undefined;
    const discs = unstack(piece).length;
    this.square = square;
    element.hidden = discs < LEAST_HEIGHT;
    element.replaceChildren(...(discs < LEAST_HEIGHT ? [] : [drawPiece(piece!, true)]));
    if (piece) setVariables(element, { ...scene!.layout.placeOf(square!), discs });
  }
}
