import type { GameTree, TreeNode } from '../../core/index.js';
import { button, html, setAttributes, setText } from '../dom.js';
import { IconButton } from './buttons.js';
import { type Change, type CommentField, LINE_CHANGES, type LineChange } from './changes.js';
import type { Direction } from './history.js';
import { ResultChoice } from './result-choice.js';
import { historyOf, type ViewerState } from './state.js';
import type { Words } from './words.js';

export interface EditActions {
  change(change: Change): void;
  retrace(direction: Direction): void;
}

/** A box for one of a node's comments. */
class CommentBox {
  readonly element: HTMLTextAreaElement;
  /** What the tree held when it was last drawn. */
  private path = '';
  private text = '';
  private isTyping = false;

  constructor(
    private readonly field: CommentField,
    actions: EditActions,
  ) {
    this.element = html('textarea', { class: field, rows: 2, dir: 'auto', autocomplete: 'off' });
    this.element.addEventListener('input', () => {
      this.isTyping = true;
      actions.change({ kind: field, text: this.element.value });
    });
  }

  /** What has just been typed stays as it is, though the tree trims it. */
  draw(node: TreeNode, label: string): void {
    const text = node[this.field].join('\n');
    const isNews = node.path !== this.path || text !== this.text;
    if (isNews && !this.isTyping) this.element.value = text;
    [this.path, this.text, this.isTyping] = [node.path, text, false];
    setAttributes(this.element, { 'aria-label': label, placeholder: label });
  }
}

/** Comments on the current move, promotes and removes it, sets the result, and undoes all these. */
export class EditTools {
  readonly element = html('div', { class: 'tools', part: 'tools' });
  private readonly notice = html('p', { class: 'lost', role: 'alert', dir: 'auto' });
  private readonly lineButtons = new Map<LineChange, HTMLElement>();
  private readonly comment: CommentBox;
  private readonly commentBefore: CommentBox;
  private readonly result: ResultChoice;
  private readonly undo: IconButton;
  private readonly redo: IconButton;

  constructor(actions: EditActions) {
    this.comment = new CommentBox('comments', actions);
    this.commentBefore = new CommentBox('commentsBefore', actions);
    this.result = new ResultChoice((winner) => {
      actions.change({ kind: 'result', winner });
    });
    this.undo = new IconButton('undo', actions.retrace.bind(actions, 'undo'));
    this.redo = new IconButton('redo', actions.retrace.bind(actions, 'redo'));
    for (const kind of Object.keys(LINE_CHANGES) as LineChange[]) {
      const action = actions.change.bind(actions, { kind });
      this.lineButtons.set(kind, button(action, { part: `button ${kind}` }));
    }
    this.element.append(
      html('div', { class: 'row boxes' }, this.comment.element, this.commentBefore.element),
      html('div', { class: 'row' }, ...this.lineButtons.values()),
      html('div', { class: 'row' }, this.undo.element, this.redo.element, this.result.element),
      this.notice,
    );
  }

  draw(state: ViewerState, tree: GameTree, node: TreeNode, words: Words): void {
    const { undo, redo } = historyOf(state);
    setText(this.notice, state.lastEdit?.losesResult ? words.resultLost : '');
    this.comment.draw(node, words.comment);
    this.commentBefore.draw(node, words.commentBefore);
    this.commentBefore.element.hidden = !node.parent;
    for (const [kind, element] of this.lineButtons) {
      setText(element, words[kind]);
      setAttributes(element, { 'aria-disabled': !LINE_CHANGES[kind](node) });
    }
    this.undo.draw(words, undo.length > 0);
    this.redo.draw(words, redo.length > 0);
    this.result.draw(tree, words);
  }
}
