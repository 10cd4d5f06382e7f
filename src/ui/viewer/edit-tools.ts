import type { GameTree, TreeNode } from '../../core/index.js';
import { button, html, setAttributes, setText } from '../dom.js';
import { messageOf } from '../settings.js';
import { type EditName, LINE_EDITS, losesResult } from './line-edits.js';
import { labelOf, type TextStyle } from './move-text.js';

interface Subject extends TextStyle {
  readonly tree: GameTree;
  readonly node: TreeNode;
}

/** Promotes, removes and comments on the current move. `onEdit` is given the node to show next. */
export class EditTools {
  readonly element = html('div', { class: 'tools', part: 'tools' });
  private readonly comment = html('textarea', { rows: 2, dir: 'auto', autocomplete: 'off' });
  private readonly question = html('p', { class: 'question', role: 'alert', dir: 'auto' });
  private readonly buttons = new Map<EditName, HTMLElement>();
  private readonly cancel = button(this.keep.bind(this), { part: 'button cancel' });
  private subject: Subject | undefined = undefined;
  /** The edit whose question is open. A second press of its button is the yes. */
  private asked: EditName | undefined = undefined;

  constructor(private readonly onEdit: (node: TreeNode) => void) {
    for (const name of Object.keys(LINE_EDITS) as EditName[]) {
      this.buttons.set(name, button(this.press.bind(this, name), { part: `button ${name}` }));
    }
    const row = html('div', { class: 'row' }, ...this.buttons.values(), this.cancel);
    this.element.append(this.comment, this.question, row);
    this.comment.addEventListener('input', this.takeComment.bind(this));
  }

  draw(subject: Subject): void {
    const { comment, cancel } = this;
    const { node, words } = subject;
    const isOtherNode = node !== this.subject?.node;
    this.subject = subject;
    if (isOtherNode) this.asked = undefined;
    const { asked } = this;
    // What is being typed stays as it is, though the tree trims it.
    const isTyping = (comment.getRootNode() as ShadowRoot).activeElement === comment;
    if (isOtherNode || !isTyping) comment.value = node.comments.join('\n');
    setAttributes(comment, { 'aria-label': words.comment, placeholder: words.comment });
    setText(this.question, asked ? questionBefore(asked, subject) : '');
    setText(cancel, words.cancel);
    cancel.hidden = !asked;
    for (const [name, element] of this.buttons) {
      setText(element, words[name]);
      setAttributes(element, { 'aria-disabled': !LINE_EDITS[name].applies(node) });
      element.hidden = name !== (asked ?? name);
    }
  }

  private press(name: EditName): void {
    const subject = this.subject!;
    if (!LINE_EDITS[name].applies(subject.node)) return;
    this.asked = !this.asked && questionBefore(name, subject) ? name : undefined;
    if (this.asked) {
      this.draw(subject);
      this.cancel.focus();
    } else {
      this.onEdit(LINE_EDITS[name].apply(subject.node));
    }
  }

  private keep(): void {
    this.buttons.get(this.asked!)?.focus();
    this.asked = undefined;
    this.draw(this.subject!);
  }

  private takeComment(): void {
    const { node } = this.subject!;
    const { value } = this.comment;
    try {
      node.comments = value.trim() === '' ? [] : [value];
    } catch (error) {
      setText(this.question, messageOf(error));
      return;
    }
    this.onEdit(node);
  }
}

/** `''` if no more would be lost than one bare move. */
function questionBefore(name: EditName, { tree, node, words, squares }: Subject): string {
  const { children, comments, commentsBefore, glyphs, commands } = node;
  const attached = [children, comments, commentsBefore, glyphs, Object.keys(commands)].flat();
  return [
    name === 'remove' &&
      attached.length > 0 &&
      words.confirmRemove(labelOf(node, squares), [...node.walk()].length - 1),
    losesResult(name, tree, node) && words.losesResult,
  ]
    .filter(Boolean)
    .join(' ');
}
