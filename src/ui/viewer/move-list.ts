import type { GameTree, SquareStyle, TreeNode } from '../../core/index.js';
import { html, setAttributes } from '../dom.js';
import { numberOf, textOf } from './move-text.js';
import type { ViewerWords } from './words.js';

/** Deeper variations run on in brackets, where a further indent would leave no room. */
const DEEPEST_INDENTED = 4;
/** As deep as PDN is read. Browsers give out some way past it. */
const DEEPEST_LISTED = 256;

export interface ListStyle {
  readonly words: ViewerWords;
  readonly squares: SquareStyle | undefined;
}

/** A game's moves, with its variations and comments. */
export class MoveList {
  readonly element = html('div', { class: 'moves', part: 'moves', role: 'group' });
  private readonly buttons = new Map<string, HTMLElement>();
  private marked: HTMLElement | undefined = undefined;

  constructor(onChoose: (path: string) => void) {
    this.element.addEventListener('click', ({ target }) => {
      const path = (target as Element).closest('button')?.dataset.path;
      if (path !== undefined) onChoose(path);
    });
  }

  fill(tree: GameTree | undefined, style: ListStyle): void {
    const { element } = this;
    const { words } = style;
    setAttributes(element, { 'aria-label': words.moves });
    element.replaceChildren(...commentsOf(tree?.root.comments ?? []));
    this.buttons.clear();
    const first = tree?.root.children[0];
    if (first) this.addLine(element, first, 0, style);
    if (tree?.winner === undefined) return;
    element.append(html('p', { class: 'result', part: 'result' }, words.result(tree.winner)));
  }

  /** The current move is the list's one tab stop; with none, the list itself is, for scrolling. */
  mark(path: string, takesFocus: boolean): void {
    const { element, marked } = this;
    const current = (this.marked = this.buttons.get(path));
    if (marked) setAttributes(marked, { 'aria-current': undefined, tabindex: -1, part: 'move' });
    if (current) {
      setAttributes(current, { 'aria-current': true, tabindex: 0, part: 'move current' });
    }
    element.tabIndex = current ? -1 : 0;
    if (takesFocus) (current ?? element).focus({ preventScroll: true });
    if (current !== marked) this.scrollTo(current);
  }

  /** Not `scrollIntoView`, which would scroll the page too. */
  private scrollTo(current: HTMLElement | undefined): void {
    const { element } = this;
    const top = current?.offsetTop ?? 0;
    const margin = 2 * (current?.offsetHeight ?? 0);
    const isSeen =
      top >= element.scrollTop && top + margin <= element.scrollTop + element.clientHeight;
    if (!isSeen) element.scrollTop = top - element.clientHeight / 3;
  }

  private addLine(into: HTMLElement, first: TreeNode, depth: number, style: ListStyle): void {
    let needsNumber = true;
    for (let node: TreeNode | undefined = first; node; node = node.children[0]) {
      const { parent, before, commentsBefore, comments } = node;
      const isSetUp = !before!.equals(parent!.position);
      const lead = commentsOf(
        isSetUp ? [...commentsBefore, style.words.newPosition] : commentsBefore,
      );
      const move = this.createButton(node, needsNumber || lead.length > 0, style.squares);
      const notes = commentsOf(comments);
      into.append(...lead, move, ' ', ...notes);
      // A variation's first move is itself one of its parent's alternatives.
      const alternatives = node === first && depth > 0 ? [] : parent!.children.slice(1);
      for (const other of alternatives) into.append(this.createVariation(other, depth + 1, style));
      needsNumber = notes.length + alternatives.length > 0;
    }
  }

  private createVariation(first: TreeNode, depth: number, style: ListStyle): HTMLElement {
    const variation = html('div', {
      class: depth > DEEPEST_INDENTED ? 'variation inline' : 'variation',
      part: 'variation',
      role: 'group',
      'aria-label': style.words.variation,
    });
    if (depth > DEEPEST_LISTED) variation.append('…');
    else this.addLine(variation, first, depth, style);
    return variation;
  }

  private createButton(node: TreeNode, needsNumber: boolean, squares?: SquareStyle): HTMLElement {
    const { path } = node;
    const attributes = {
      type: 'button',
      class: 'move',
      part: 'move',
      tabindex: -1,
      'data-path': path,
    };
    const number = html('span', { class: 'number' }, numberOf(node, needsNumber));
    const move = html('button', attributes, number, textOf(node, squares));
    this.buttons.set(path, move);
    return move;
  }
}

function commentsOf(comments: readonly string[]): HTMLElement[] {
  return comments
    .filter((text) => text.trim() !== '')
    .map((text) => html('span', { class: 'comment', part: 'comment', dir: 'auto' }, `${text} `));
}
