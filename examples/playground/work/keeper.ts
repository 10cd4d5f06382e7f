import { write } from '../page.js';
import { loadWork, sizeOf, STORAGE_KEY, storeWork, workToText } from './storage.js';
import type { Work } from './work.js';

const NOT_KEPT = 'The browser cannot keep all this for your next visit. Save it before you leave.';
/** Longer games are stored after a pause, so that typing and stepping stay quick. */
const MOST_STORED_AT_ONCE = 100_000;
const PAUSE_MS = 600;

export interface Owner {
  readonly work: Work;
  /** Another tab has changed the work. */
  adopt(work: Work): void;
}

/**
 * Keeps the work in the browser's storage. All tabs follow what is stored, so that none overwrites
 * what it has not shown. A tab whose own work is not stored cannot follow, and so stores no more.
 */
export class Keeper {
  private isStored = true;
  private isOnItsOwn = false;
  private timer: number | undefined;

  constructor(private readonly owner: Owner) {
    addEventListener('storage', ({ key, newValue }) => {
      if (key === STORAGE_KEY && newValue !== null) this.catchUp();
    });
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) this.catchUp();
    });
    addEventListener('beforeunload', (event) => {
      this.flush();
      if (this.isAtRisk()) event.preventDefault();
    });
    document.addEventListener('visibilitychange', this.flush.bind(this));
  }

  keep(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.flush.bind(this), PAUSE_MS);
    if (sizeOf(this.owner.work) <= MOST_STORED_AT_ONCE) this.flush();
  }

  private flush(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.isStored = !this.isOnItsOwn && storeWork(this.owner.work);
    write('warning', this.isAtRisk() ? NOT_KEPT : '');
  }

  private isAtRisk(): boolean {
    const { isUnsaved, draft, pasted } = this.owner.work;
    return !this.isStored && (isUnsaved || draft !== undefined || pasted !== '');
  }

  private catchUp(): void {
    const stored = loadWork();
    if (!this.isStored || this.timer !== undefined) this.isOnItsOwn = true;
    else if (workToText(stored) !== workToText(this.owner.work)) this.owner.adopt(stored);
  }
}
