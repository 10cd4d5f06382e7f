import type { TreeNode } from '../../core/index.js';
import { button, html, setAttributes, setText } from '../dom.js';
import { messageOf } from '../settings.js';
import type { ListStyle } from './move-list.js';
import { labelOf } from './move-text.js';
import { branchOf } from './navigation.js';

/** Promotes, removes and comments on the current move. `onEdit` is given the node to show next. */
export class EditTools {
  readonly element = html('div', { class: 'tools', part: 'tools' });
  private readonly comment = html('textarea', { rows: 2, dir: 'auto', autocomplete: 'off' });
  private readonly question = html('p', { class: 'question', role: 'alert' });
  private readonly buttons = {
    promote: button(this.promote.bind(this)),
    makeMainLine: button(this.makeMainLine.bind(this)),
    remove: button(this.remove.bind(this)),
    cancel: button(this.keep.bind(this)),
  };
  private shown!: { node: TreeNode; style: ListStyle };
  private isAsking = false;
  private isTyping = false;

  constructor(private readonly onEdit: (node: TreeNode) => void) {
    const row = html('div', { class: 'row' }, ...Object.values(this.buttons));
    this.element.append(this.comment, this.question, row);
    this.comment.addEventListener('input', this.takeComment.bind(this));
  }

  draw(node: TreeNode, style: ListStyle): void {
    const { comment, buttons } = this;
    const { words, squares } = style;
    const old = this.shown as typeof this.shown | undefined;
    if (node !== old?.node) this.isAsking = false;
    // What is being typed stays as it is, though the tree trims it.
    if (node !== old?.node || (!this.isTyping && !comment.matches(':focus'))) {
      comment.value = node.comments.join('\n');
    }
    this.shown = { node, style };
    setAttributes(comment, { 'aria-label': words.comment, placeholder: words.comment });
    const following = this.isAsking ? [...node.walk()].length - 1 : 0;
    setText(
      this.question,
      this.isAsking ? words.confirmRemove(labelOf(node, squares), following) : '',
    );
    const branch = branchOf(node);
    const applies = { promote: branch, makeMainLine: branch, remove: node.parent, cancel: true };
    for (const name of Object.keys(buttons) as (keyof typeof buttons)[]) {
      setText(buttons[name], words[name]);
      setAttributes(buttons[name], { 'aria-disabled': !applies[name], part: `button ${name}` });
      buttons[name].hidden = name !== 'remove' && this.isAsking !== (name === 'cancel');
    }
  }

  private promote(): void {
    const { node } = this.shown;
    const branch = branchOf(node);
    branch?.promote();
    if (branch) this.onEdit(node);
  }

  private makeMainLine(): void {
    const { node } = this.shown;
    if (!branchOf(node)) return;
    node.makeMainLine();
    this.onEdit(node);
  }

  /** A bare last move goes at once. For anything more, the second press is the answer to a question. */
  private remove(): void {
    const { node, style } = this.shown;
    const { parent, children, comments, commentsBefore, glyphs, commands } = node;
    if (!parent) return;
    const lost = [children, comments, commentsBefore, glyphs, Object.keys(commands)].flat();
    this.isAsking = lost.length > 0 && !this.isAsking;
    if (this.isAsking) {
      this.draw(node, style);
      this.buttons.cancel.focus();
    } else {
      node.remove();
      this.onEdit(parent);
    }
  }

  private keep(): void {
    this.isAsking = false;
    this.buttons.remove.focus();
    this.draw(this.shown.node, this.shown.style);
  }

  private takeComment(): void {
    const { node } = this.shown;
    const { value } = this.comment;
    try {
      node.comments = value.trim() === '' ? [] : [value];
    } catch (error) {
      setText(this.question, messageOf(error));
      return;
    }
    this.isTyping = true;
    this.onEdit(node);
    this.isTyping = false;
  }
}
