import type { Square } from '../../core/index.js';
import { button, html, setText, setVariables } from '../dom.js';
import type { Layout } from './layout.js';
import type { BoardWords } from './words.js';

export interface NoticeState {
  readonly text: string | undefined;
  readonly mayCancel: boolean;
  readonly mayStop: boolean;
  /** The squares that it should not hide. */
  readonly needed: readonly Square[];
}

interface NoticeScene extends NoticeState {
  /** Shown to the keyboard's user, when there is no other text. */
  readonly help: string | undefined;
  readonly layout: Layout;
  readonly words: BoardWords;
}

/** A line of text over the board, with the buttons for a capture under way. */
export class Notice {
  readonly element: HTMLElement;
  private readonly text = html('span');
  private readonly stop: HTMLButtonElement;
  private readonly cancel: HTMLButtonElement;
  private scene: NoticeScene | undefined = undefined;
  private cursor: Square | undefined = undefined;

  constructor(actions: { stop: () => void; cancel: () => void }) {
    this.stop = button(actions.stop);
    this.cancel = button(actions.cancel);
    this.element = html(
      'div',
      { class: 'notice', part: 'notice', dir: 'auto' },
      this.text,
      this.stop,
      this.cancel,
    );
  }

  /** Shows the help clear of this square or, for `undefined`, no longer. */
  helpAt(cursor: Square | undefined): void {
    this.cursor = cursor;
    if (this.scene) this.draw(this.scene);
  }

  draw(scene: NoticeScene): void {
    const { cursor } = this;
    const { help, mayCancel, mayStop, needed, layout, words } = (this.scene = scene);
    const text = scene.text ?? (cursor ? help : undefined);
    this.element.hidden = text === undefined;
    setText(this.text, text ?? '');
    setText(this.stop, mayStop ? words.stop : '');
    setText(this.cancel, mayCancel ? words.cancel : '');
    const row = freestRow(
      layout,
      cursor && layout.board.parse(cursor) ? [cursor, ...needed] : needed,
    );
    setVariables(this.element, { row, share: row / (layout.board.height - 1) });
  }
}

/** The row furthest from any of the squares. */
function freestRow(layout: Layout, squares: readonly Square[]): number {
  const used = squares.map((square) => layout.placeOf(square).y);
  const gaps = Array.from({ length: layout.board.height }, (_, row) =>
    Math.min(...used.map((y) => Math.abs(y - row))),
  );
  return gaps.indexOf(Math.max(...gaps));
}
