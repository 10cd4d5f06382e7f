import { followsSetup } from '../../common/nodes.js';
import type { GameTree, TreeNode } from '../../core/index.js';
import { html, setAttributes } from '../dom.js';
import { bareTextOf, markOfSign, numberOf, signsOf, type TextStyle } from './move-text.js';
import { scoreOf } from './tags.js';
import type { Words } from './words.js';

/** Deeper variations run on in brackets, where a further indent would leave no room. */
const DEEPEST_INDENTED = 4;
/** As deep as PDN is read. Browsers give out some way past it. */
const DEEPEST_LISTED = 256;

export interface ListStyle extends TextStyle {
  /** Whether the main line has a column for each side. */
  readonly columns: boolean;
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
    element.classList.toggle('columns', style.columns);
    element.replaceChildren(...commentsOf(tree?.root.comments ?? []));
    this.buttons.clear();
    const first = tree?.root.children[0];
    if (first) this.addLine(element, first, 0, style);
    if (tree) element.append(...endingOf(tree, words));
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
      const { parent, commentsBefore, comments } = node;
      const lead = commentsOf(
        followsSetup(node) ? [...commentsBefore, style.words.newPosition] : commentsBefore,
      );
      needsNumber ||= lead.length > 0;
      const row = style.columns && depth === 0 ? rowStartOf(node, needsNumber) : [];
      const notes = commentsOf(comments);
      into.append(...lead, ...row, this.createButton(node, needsNumber, style), ' ', ...notes);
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

  private createButton(
    node: TreeNode,
    needsNumber: boolean,
    { words, squares }: TextStyle,
  ): HTMLElement {
    const { path, evaluation, elapsed } = node;
    const attributes = {
      type: 'button',
      class: 'move',
      part: 'move',
      tabindex: -1,
      'data-path': path,
    };
    const number = html('span', { class: 'number' }, numberOf(node, needsNumber));
    const signs = signsOf(node).map(signOf);
    const move = html('button', attributes, number, bareTextOf(node, squares), ...signs);
    if (evaluation) {
      const score = words.evaluation(evaluation);
      move.append(' ', html('span', { class: 'evaluation', part: 'evaluation' }, score));
    }
    if (elapsed !== undefined) {
      move.append(' ', html('span', { class: 'elapsed', part: 'elapsed' }, words.elapsed(elapsed)));
    }
    this.buttons.set(path, move);
    return move;
  }
}

/** In columns: the number that starts a row, and the gap before a reply that does. Its button speaks both. */
function rowStartOf(node: TreeNode, needsNumber: boolean): HTMLElement[] {
  const cell = (name: string, text: string): HTMLElement =>
    html('span', { class: name, 'aria-hidden': true }, text);
  const number = cell('row-number', `${node.moveNumber}`);
  if (numberOf(node, false)) return [number];
  return needsNumber ? [number, cell('gap', '…')] : [];
}

function signOf(sign: string): HTMLElement | string {
  const mark = markOfSign(sign);
  return mark ? html('span', { class: `mark ${mark}`, part: `mark ${mark}` }, sign) : sign;
}

/** The score as it is recorded, and who has won, as far as each is known. */
function endingOf(tree: GameTree, words: Words): HTMLElement[] {
  const [score, { winner }] = [scoreOf(tree), tree];
  if (!score && winner === undefined) return [];
  const ending = html('p', { class: 'ending', part: 'result' });
  if (score) ending.append(html('span', { class: 'score' }, score), ' ');
  if (winner !== undefined) ending.append(html('span', { class: 'result' }, words.result(winner)));
  return [ending];
}

function commentsOf(comments: readonly string[]): HTMLElement[] {
  return comments
    .filter((text) => text.trim() !== '')
    .map((text) => html('span', { class: 'comment', part: 'comment', dir: 'auto' }, `${text} `));
}
