import { defineBoard, type DraughtsBoard } from './board/board-element.js';
import { define } from './element.js';
import { DraughtsPuzzle } from './puzzle/puzzle-element.js';
import { DraughtsViewer } from './viewer/viewer-element.js';

declare global {
  interface HTMLElementTagNameMap {
    'draughts-board': DraughtsBoard;
    'draughts-puzzle': DraughtsPuzzle;
    'draughts-viewer': DraughtsViewer;
  }
}

/**
 * Defines `<draughts-board>`, `<draughts-viewer>` and `<draughts-puzzle>`. It does nothing where
 * there is no DOM, or if they are defined already.
 *
 * @example
 * ```ts
 * import { defineElements } from 'draughtskit/ui';
 *
 * defineElements();
 * ```
 */
export function defineElements(): void {
  defineBoard();
  define('draughts-viewer', DraughtsViewer);
  define('draughts-puzzle', DraughtsPuzzle);
}
