import type { Color, GameTree, PdnChunk } from 'draughtskit';
import { Keeper, type Owner } from './keeper.js';
import { ask, button, dialog } from './page.js';
import { loadWork, type Work } from './storage.js';

/** The user's work: it is kept at every change, and replaced only after a question. */
export class Desk implements Owner {
  readonly viewer = document.querySelector('draughts-viewer')!;
  work: Work = loadWork();
  private readonly keeper = new Keeper(this);
  private readonly drawers: (() => void)[] = [];
  private isPdnStale = false;
  /** Counts the loads, so that one knows when another has overtaken it. */
  private loads = 0;
  private isLoading = false;

  constructor() {
    const { viewer } = this;
    viewer.addEventListener('navigate', () => {
      this.change({ awaited: viewer.game === this.work.game ? this.work.awaited : undefined });
    });
    viewer.addEventListener('edit', () => {
      this.edited();
    });
    viewer.addEventListener('click', () => {
      if (viewer.orientation !== this.work.bottom) this.change({ bottom: viewer.orientation });
    });
    dialog('reading').addEventListener('close', () => {
      if (this.isLoading && !button('stop').hidden) void this.restore();
    });
  }

  /** Has a part of the page drawn after every change. */
  onChange(draw: () => void): void {
    this.drawers.push(draw);
  }

  change(changes: Partial<Work>): void {
    if (this.isLoading) return;
    const { game, path } = this.viewer;
    Object.assign(this.work, changes, { game, path });
    this.keeper.keep();
    this.draw();
  }

  /** To be called when the tree has been changed. */
  edited(changes: Partial<Work> = {}): void {
    this.isPdnStale = true;
    this.change({ ...changes, isUnsaved: true });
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
  async open(
    source: GameTree | PdnChunk,
    changes: Partial<Work> & Pick<Work, 'variant'>,
  ): Promise<void> {
    const pdn = typeof source === 'object' && 'toPdn' in source ? source.toPdn() : source;
    const { human } = { ...this.snapshot(), ...changes };
    button('stop').hidden = false;
    if (!(await this.show(pdn, { game: 1, path: '', variant: changes.variant }))) return;
    this.change({
      awaited: undefined,
      ...changes,
      pdn: this.viewer.toPdn(),
      bottom: this.sideOf(human),
    });
  }

  async restore(): Promise<void> {
    button('stop').hidden = true;
    if (await this.show(this.work.pdn, this.work)) this.draw();
  }

  snapshot(): Work {
    if (this.isPdnStale) this.work.pdn = this.viewer.toPdn();
    this.isPdnStale = false;
    return this.work;
  }

  /** The tab that asked the computer for a move is the one that waits for it. */
  adopt(work: Work): void {
    // An open question was about the work that has gone.
    dialog('question').close();
    this.work = { ...work, awaited: undefined };
    void this.restore();
  }

  /** A large file is read behind a dialog, whose closing brings back the work. Says whether it was shown. */
  private async show(
    pdn: PdnChunk,
    { game, path, variant }: Pick<Work, 'game' | 'path' | 'variant'>,
  ): Promise<boolean> {
    const { viewer } = this;
    const load = ++this.loads;
    const ready = new Promise((resolve) => {
      viewer.addEventListener('ready', resolve, { once: true });
    });
    this.isLoading = true;
    // An empty text would count as no source at all.
    Object.assign(viewer, { game, path, pdn: pdn === '' ? ' ' : pdn, variant });
    const timer = setTimeout(() => {
      if (!dialog('reading').open) dialog('reading').showModal();
    });
    await ready;
    clearTimeout(timer);
    if (load !== this.loads) return false;
    this.isLoading = false;
    dialog('reading').close();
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
