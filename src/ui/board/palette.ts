import type { Piece } from '../../core/index.js';
import { button, html, setAttributes } from '../dom.js';
import { drawPiece } from './pieces.js';
import type { BoardWords } from './words.js';

const TOOLS: readonly (Piece | undefined)[] = [
  { color: 'white', kind: 'man' },
  { color: 'white', kind: 'king' },
  { color: 'black', kind: 'man' },
  { color: 'black', kind: 'king' },
  undefined,
];

/** The editing tools: four pieces, and an eraser. */
export class Palette {
  readonly element = html('div', { class: 'palette', part: 'palette', role: 'group' });
  tool = TOOLS[0];

  constructor(private readonly onChange: () => void) {}

  /** A board that is not being edited holds no tools, and so no pieces but its own. */
  draw(isShown: boolean, words: BoardWords): void {
    const { element } = this;
    element.hidden = !isShown;
    if (!isShown) element.replaceChildren();
    else if (!element.firstChild) element.append(...TOOLS.map((tool) => this.createButton(tool)));
    setAttributes(element, { 'aria-label': words.palette });
    for (const [index, child] of [...element.children].entries()) {
      const tool = TOOLS[index];
      const title = tool ? words.piece(tool) : words.eraser;
      setAttributes(child, { title, 'aria-label': title, 'aria-pressed': tool === this.tool });
    }
  }

  private createButton(tool: Piece | undefined): HTMLElement {
    const element = button(
      () => {
        this.tool = tool;
        this.onChange();
      },
      { class: tool ? undefined : 'eraser' },
    );
    if (tool) element.append(drawPiece(tool, false));
    return element;
  }
}
