import type { SquareStyle, TreeNode } from '../../core/index.js';
import { button, html, setAttributes, setText } from '../dom.js';
import { numberOf, textOf } from '../viewer/move-text.js';
import { allows, type Attempt } from './attempt.js';
import type { PuzzleWords } from './words.js';

/** The moves that the solver may know. In a refutation, or once the puzzle is over, each leads to its position. */
export class Line {
  readonly element = html('div', { class: 'moves', part: 'moves', role: 'group' });
  private nodes: readonly TreeNode[] = [];

  constructor(private readonly show: (node: TreeNode) => void) {}

  /** The buttons stay from one drawing to the next, so that they keep the focus. */
  draw(attempt: Attempt | undefined, words: PuzzleWords, squares?: SquareStyle): void {
    const { element } = this;
    this.nodes = (attempt?.wrong?.refutation ?? attempt?.reached)?.line() ?? [];
    element.hidden = this.nodes.length === 0;
    setAttributes(element, { 'aria-label': words.moves });
    for (const spare of [...element.children].slice(this.nodes.length)) spare.remove();
    if (!attempt) return;
    const canShow = allows(attempt, 'show');
    for (const [index, node] of this.nodes.entries()) {
      const move = element.children[index] ?? element.appendChild(this.createMove(index));
      const isShown = canShow && node.ply === attempt.shown.ply;
      setText(move, numberOf(node, index === 0) + textOf(node, squares));
      setAttributes(move, {
        part: isShown ? 'move current' : 'move',
        'aria-current': isShown || undefined,
        disabled: canShow ? undefined : '',
      });
    }
  }

  private createMove(index: number): HTMLElement {
    return button(
      () => {
        this.show(this.nodes[index]!);
      },
      { class: 'move' },
    );
  }
}
