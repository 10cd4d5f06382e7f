import type { GameTree, PdnChunk } from 'draughtskit';
import { ask, write } from './page.js';
import { loadWork, STORAGE_KEY, storeWork, type Work } from './storage.js';

const NOT_KEPT = 'The browser cannot keep all this for your next visit. Save it before you leave.';

/** The user's work: it is stored at every change, and replaced only after a question. */
export class Desk {
  readonly viewer = document.querySelector('draughts-viewer')!;
  work: Work = loadWork();
  private readonly drawers: (() => void)[] = [];
  private isStored = true;
  private isLoading = false;

  constructor() {
    const { viewer } = this;
    viewer.addEventListener('navigate', () => {
      this.change({ awaited: viewer.game === this.work.game ? this.work.awaited : undefined });
    });
    viewer.addEventListener('edit', () => {
      this.edited();
    });
    // All tabs show the same work, so that none can overwrite what another holds.
    addEventListener('storage', ({ key, newValue }) => {
      if (key === STORAGE_KEY && newValue !== null) this.catchUp();
    });
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) this.catchUp();
    });
    addEventListener('beforeunload', (event) => {
      if (this.isAtRisk()) event.preventDefault();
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
    this.isStored = storeWork(this.work);
    write('warning', this.isAtRisk() ? NOT_KEPT : '');
    this.draw();
  }

  /** To be called when the tree has been changed. */
  edited(changes: Partial<Work> = {}): void {
    this.change({ ...changes, pdn: this.viewer.toPdn(), isUnsaved: true });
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
    await this.show(pdn, { game: 1, path: '', variant: changes.variant });
    this.change({ awaited: undefined, ...changes, pdn: this.viewer.toPdn() });
    this.faceHuman();
  }

  async restore(): Promise<void> {
    await this.show(this.work.pdn, this.work);
    this.faceHuman();
    this.draw();
  }

  faceHuman(): void {
    const { viewer } = this;
    const { human } = this.work;
    viewer.orientation = human === 'both' ? viewer.tree?.variant.firstPlayer : human;
  }

  private isAtRisk(): boolean {
    const { isUnsaved, draft, pasted } = this.work;
    return !this.isStored && (isUnsaved || draft !== undefined || pasted !== '');
  }

  /** The tab that asked the computer for a move is the one that waits for it. */
  private catchUp(): void {
    const stored = loadWork();
    if (!this.isStored || this.isLoading || JSON.stringify(stored) === JSON.stringify(this.work)) {
      return;
    }
    this.work = { ...stored, awaited: undefined };
    void this.restore();
  }

  /** A large file takes a while, during which the page shows its progress and takes no input. */
  private async show(
    pdn: PdnChunk,
    { game, path, variant }: Pick<Work, 'game' | 'path' | 'variant'>,
  ): Promise<void> {
    const { viewer } = this;
    const ready = new Promise((resolve) => {
      viewer.addEventListener('ready', resolve, { once: true });
    });
    this.isLoading = true;
    // An empty text would count as no source at all.
    Object.assign(viewer, { game, path, pdn: pdn === '' ? ' ' : pdn, variant });
    const timer = setTimeout(() => (document.body.inert = true));
    await ready;
    clearTimeout(timer);
    document.body.inert = this.isLoading = false;
  }

  private draw(): void {
    for (const draw of this.drawers) draw();
  }
}
