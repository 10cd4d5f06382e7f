import type { Color } from 'draughtskit';
import { ask, dialog } from '../page.js';
import { Keeper, type Owner } from './keeper.js';
import { Loader } from './loader.js';
import { loadWork } from './storage.js';
import { AT_REST, type Rules, type Work } from './work.js';

/** The user's work: it is kept at every change, and replaced only after a question. */
export class Desk implements Owner {
  readonly viewer = document.querySelector('draughts-viewer')!;
  work: Work = loadWork();
  private readonly keeper = new Keeper(this);
  private readonly loader = new Loader(this.viewer, () => void this.restore());
  private readonly drawers: (() => void)[] = [];

  constructor() {
    const { viewer } = this;
    viewer.addEventListener('navigate', () => {
      this.change(viewer.game === this.work.game ? {} : { ...AT_REST, head: undefined });
    });
    viewer.addEventListener('edit', () => {
      this.edited();
    });
    viewer.addEventListener('click', () => {
      if (viewer.orientation !== this.work.bottom) this.change({ bottom: viewer.orientation });
    });
  }

  /** Whether the rules that the games were read by allow all that the user has added to them. */
  get showsAllEdits(): boolean {
    return this.loader.hasAllEdits;
  }

  /** Has a part of the page drawn after every change. */
  onChange(draw: () => void): void {
    this.drawers.push(draw);
  }

  change(changes: Partial<Work>): void {
    if (this.loader.isBusy) return;
    const { work, viewer } = this;
    const { game, path } = viewer;
    Object.assign(work, changes, { game, path });
    this.keeper.keep();
    this.draw();
  }

  /** To be called when the tree that is shown has been changed. */
  edited(changes: Partial<Work> = {}): void {
    const { game, tree } = this.viewer;
    const edits = { ...this.work.edits, [game]: tree!.toPdn() };
    this.change({ isUnsaved: true, ...changes, edits });
  }

  /** The side to put at the bottom. */
  sideOf(human: Work['human']): Color {
    return human === 'both' ? (this.viewer.tree?.variant.firstPlayer ?? 'white') : human;
  }

  async mayReplaceGames(): Promise<boolean> {
    return (
      !this.work.isUnsaved ||
      ask('This replaces what is open now, which you have not saved.', 'Replace it')
    );
  }

  /** Puts other games in place of those that are open. The computer is not asked to move in them. */
  async open(games: Partial<Work> & Pick<Work, 'pdn' | 'variant' | 'isOpened'>): Promise<void> {
    const fresh = { game: 1, path: '', edits: {}, timing: undefined, head: undefined };
    if (await this.load({ ...fresh, ...games })) {
      this.change({ bottom: this.sideOf(this.work.human) });
    }
  }

  /** Reads the open games by other rules, where they name none. Says whether that was finished. */
  reread(variant: Rules): Promise<boolean> {
    return this.load({ variant });
  }

  async restore(): Promise<void> {
    if (await this.loader.load(this.work, { canStop: false })) this.draw();
  }

  /** The tab that set the computer to work is the one that waits for it. */
  adopt(work: Work): void {
    // An open question was about the work that has gone.
    dialog('question').close();
    this.work = { ...work, ...AT_REST };
    void this.restore();
  }

  /** The work changes only once its games are shown, so stopping the reading loses nothing. */
  private async load(changes: Partial<Work> & Pick<Work, 'variant'>): Promise<boolean> {
    this.change(AT_REST);
    if (!(await this.loader.load({ ...this.work, ...changes }, { canStop: true }))) return false;
    this.change(changes);
    return true;
  }

  /** A control that goes away hands the focus to the game, from where the arrow keys work. */
  private draw(): void {
    const { viewer } = this;
    const focused = document.activeElement;
    viewer.orientation = this.work.bottom;
    for (const draw of this.drawers) draw();
    if (focused?.matches(':disabled, [hidden], [hidden] *')) viewer.focus({ preventScroll: true });
  }
}
