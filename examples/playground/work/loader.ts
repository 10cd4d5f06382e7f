import { DraughtsError, treeFromPdn } from 'draughtskit';
import type { DraughtsViewer } from 'draughtskit/ui';
import { gamesIn } from '../files/reading.js';
import { button, dialog } from '../page.js';
import { variantOf } from '../rules/rules.js';
import { copyTree } from './copy-tree.js';
import type { Work } from './work.js';

/** Puts the work's games in the viewer. A large file is read behind a dialog. */
export class Loader {
  isBusy = false;
  /** Counts the loads, so that one knows when another has overtaken it. */
  private loads = 0;

  constructor(
    private readonly viewer: DraughtsViewer,
    onStop: () => void,
  ) {
    dialog('reading').addEventListener('close', () => {
      if (this.isBusy && !button('stop').hidden) onStop();
    });
  }

  /** Says whether they were shown. */
  async load(work: Work, { canStop }: { canStop: boolean }): Promise<boolean> {
    const { viewer } = this;
    const load = ++this.loads;
    const ready = new Promise((resolve) => {
      viewer.addEventListener('ready', resolve, { once: true });
    });
    this.isBusy = true;
    button('stop').hidden = !canStop;
    const variant = variantOf(work.variant);
    Object.assign(viewer, { game: 1, pdn: gamesIn(work.pdn, variant), variant });
    const timer = setTimeout(() => {
      if (!dialog('reading').open) dialog('reading').showModal();
    });
    await ready;
    clearTimeout(timer);
    if (load !== this.loads) return false;
    for (const [game, pdn] of Object.entries(work.edits)) this.redo(Number(game), pdn);
    Object.assign(viewer, { game: work.game, path: work.path });
    this.isBusy = false;
    dialog('reading').close();
    return true;
  }

  /** Under other rules an edit may not apply. It stays in the work, for when the rules change back. */
  private redo(game: number, pdn: string): void {
    const { viewer } = this;
    viewer.game = game;
    const { tree } = viewer;
    if (!tree) return;
    try {
      const edited = treeFromPdn(pdn, { variant: tree.variant, partial: true });
      if (edited.root.position.equals(tree.root.position)) copyTree(edited, tree);
    } catch (error) {
      if (!(error instanceof DraughtsError)) throw error;
    }
    viewer.refresh();
  }
}
