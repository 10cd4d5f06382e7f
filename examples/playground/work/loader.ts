import { DraughtsError, parsePdn, treeFromPdn } from 'draughtskit';
import type { DraughtsViewer } from 'draughtskit/ui';
import { gamesIn } from '../files/reading.js';
import { button, dialog } from '../page.js';
import { variantOf } from '../rules/rules.js';
import type { Work } from './work.js';

/** How the dialog is closed when the reading is over, and not by the user. */
const FINISHED = 'finished';

/** Puts the work's games in the viewer. A large file is read behind a dialog. */
export class Loader {
  isBusy = false;
  /** Whether the games that were last loaded show every edit. Under other rules they may not. */
  hasAllEdits = true;
  /** Counts the loads, so that one knows when another has overtaken it. */
  private loads = 0;

  constructor(
    private readonly viewer: DraughtsViewer,
    onStop: () => void,
  ) {
    // The event comes late, when the next load may have begun.
    dialog('reading').addEventListener('close', () => {
      const { open, returnValue } = dialog('reading');
      const isStopped = !open && returnValue !== FINISHED;
      if (isStopped && this.isBusy && !button('stop').hidden) onStop();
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
      dialog('reading').returnValue = '';
      if (!dialog('reading').open) dialog('reading').showModal();
    });
    await ready;
    clearTimeout(timer);
    if (load !== this.loads) return false;
    const redone = Object.entries(work.edits).map(([game, pdn]) => this.redo(Number(game), pdn));
    this.hasAllEdits = redone.every(Boolean);
    Object.assign(viewer, { game: work.game, path: work.path });
    this.isBusy = false;
    dialog('reading').close(FINISHED);
    return true;
  }

  /** Puts back as much of an edited game as its rules allow, and says whether that is all of it. */
  private redo(game: number, pdn: string): boolean {
    const { viewer } = this;
    viewer.game = game;
    const { tree } = viewer;
    const [record] = tree ? parsePdn(pdn, { variant: tree.variant }) : [];
    if (!tree || !record) return false;
    try {
      tree.copyFrom(treeFromPdn({ ...record, guessedFrom: tree.guessedFrom }, { partial: true }));
      return record.problems.every(({ severity }) => severity !== 'error');
    } catch (error) {
      if (!(error instanceof DraughtsError)) throw error;
      return false;
    }
  }
}
