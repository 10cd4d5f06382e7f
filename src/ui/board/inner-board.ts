import { html } from '../dom.js';
import type { DraughtsBoard } from './board-element.js';
import type { BoardValues } from './board-settings.js';
import { BOARD_WORDS, type BoardWords } from './words.js';

/** The board within another element. */
export class InnerBoard {
  readonly element: DraughtsBoard = html('draughts-board', {
    part: 'board',
    exportparts: 'square, piece, coordinate, notice, light, dark, white, black, man, king',
  });

  /** Draws once. `words` may hold the other element's too. */
  show({ words, ...values }: Partial<BoardValues> & { words: BoardWords }): void {
    const own = Object.entries(words).filter(([name]) => name in BOARD_WORDS);
    this.element.assign({ ...values, words: Object.fromEntries(own) });
  }
}
