import type { StoredGame } from './games.js';
import { Refused } from './refused.js';
import type { GameStore } from './store.js';

/** How often the store is asked for deadlines, which finds those of other and earlier processes. */
const SWEEP_INTERVAL = 1000;
/** A timer is set only for a deadline that is this near. */
const HORIZON = 2 * SWEEP_INTERVAL;
/** A timer waits at least so long, since one that finds the flag not yet due is set again. */
const SHORTEST_WAIT = 50;

/**
 * Makes flags fall with nobody connected. Every process does this for every game; a save checks the
 * revision, so one of them records the result.
 */
export class Flags {
  private readonly timers = new Map<string, { deadline: number; timer: NodeJS.Timeout }>();

  constructor(
    private readonly store: GameStore,
    /** Ends the game if its flag has fallen. */
    private readonly settle: (id: string) => Promise<StoredGame>,
    private readonly stopping: AbortSignal,
  ) {}

  /** Notes a game's deadline. Word of two may come in either order, so the earlier one is kept. */
  expect(id: string, deadline?: number | null): void {
    if (typeof deadline !== 'number') return;
    const known = this.timers.get(id);
    const wait = deadline - Date.now();
    if (wait > HORIZON || (known && known.deadline <= deadline)) return;
    clearTimeout(known?.timer);
    const timer = setTimeout(() => void this.check(id), Math.max(wait, SHORTEST_WAIT)).unref();
    this.timers.set(id, { deadline, timer });
  }

  /** Goes on until the server stops. It does not wait for an answer, which may never come. */
  sweep(): void {
    if (this.stopping.aborted) return;
    setTimeout(() => {
      this.sweep();
    }, SWEEP_INTERVAL).unref();
    void this.attempt(async () => {
      for (const { id, deadline } of await this.store.dueBy(Date.now() + HORIZON)) {
        this.expect(id, deadline);
      }
    });
  }

  private async check(id: string): Promise<void> {
    const game = await this.attempt(() => this.settle(id));
    this.timers.delete(id);
    this.expect(id, game?.state.deadline);
  }

  /** What fails is found again by the next sweep. */
  private async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return this.stopping.aborted ? undefined : await work();
    } catch (error) {
      // An outage has been logged where it was met.
      if (!(error instanceof Refused)) console.error(`Cannot check the flags: ${String(error)}`);
      return undefined;
    }
  }
}
