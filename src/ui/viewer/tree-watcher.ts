import type { GameTree } from '../../core/index.js';
import { Timer } from './timer.js';

const LEAST_WAIT_MS = 100;
/** It waits so many times as long as a look takes, so that a large tree cannot slow the page. */
const WAIT_PER_LOOK = 50;

/** A reactive proxy wraps the objects that are read through it. */
function isReactive(tree: GameTree): boolean {
  return tree.root !== Object.getOwnPropertyDescriptor(tree, 'root')?.value;
}

/**
 * Notices the edits to a reactive tree. Vue sets a property only when it is another object, so it
 * tells an element nothing of them, and the tree has to be looked at from time to time.
 */
export class TreeWatcher {
  private readonly timer: Timer;
  private seen: { readonly tree: GameTree; readonly text: string } | undefined = undefined;
  private wait = LEAST_WAIT_MS;

  constructor(host: Element, onEdit: () => void) {
    this.timer = new Timer(host, () => {
      if (!host.ownerDocument.hidden && this.hasChanged()) onEdit();
      if (this.seen) this.timer.start(this.wait);
    });
  }

  /** Takes note of a tree that has been drawn; if it `isNew`, as it is now. */
  watch(tree: GameTree | undefined, isNew: boolean): void {
    if (isNew) this.seen = tree && isReactive(tree) ? { tree, text: this.look(tree) } : undefined;
    if (this.seen) this.timer.start(this.wait);
  }

  private hasChanged(): boolean {
    return this.seen !== undefined && this.look(this.seen.tree) !== this.seen.text;
  }

  private look(tree: GameTree): string {
    const start = performance.now();
    const text = JSON.stringify(tree);
    this.wait = Math.max(LEAST_WAIT_MS, WAIT_PER_LOOK * (performance.now() - start));
    return text;
  }
}
