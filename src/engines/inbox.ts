import { setImmediate } from 'node:timers/promises';
import { DraughtsError } from '../core/index.js';

/** How long any answer may take, in either protocol. */
export const DEFAULT_TIMEOUT = 5000;
/** The longest that a timer can wait. */
const MAX_DELAY = 2 ** 31 - 1;

export function startTimer(action: () => void, milliseconds: number): NodeJS.Timeout {
  return setTimeout(action, Math.min(milliseconds, MAX_DELAY));
}

export function timeoutError(what: string, milliseconds: number): DraughtsError {
  return new DraughtsError(
    'engine-timeout',
    `No ${what} came within ${Math.round(milliseconds) / 1000} s`,
  );
}

/** Holds what the other side has sent until it is asked for. Once it has failed and is empty, every wait fails. */
export class Inbox<Item> {
  private readonly items: Item[] = [];
  private failure: Error | undefined = undefined;
  private overdue: { readonly deadline: number; left: number } | undefined = undefined;
  private readonly waiters = new Set<() => void>();

  get size(): number {
    return this.items.length;
  }

  put(item: Item): void {
    this.items.push(item);
    this.wake();
  }

  fail(error: Error): void {
    this.failure ??= error;
    this.wake();
  }

  /** The next item, or `undefined` once `performance.now()` has reached the deadline. */
  async take(deadline: number): Promise<Item | undefined> {
    while (this.items.length === 0 && !this.failure && performance.now() < deadline) {
      await this.change(deadline);
    }
    if (performance.now() >= deadline && this.overdue?.deadline !== deadline) {
      // Our own thread may have been busy, so what has come by now still counts. What comes later does not.
      await setImmediate();
      this.overdue = { deadline, left: this.items.length };
    }
    if (this.items.length === 0 && this.failure) throw this.failure;
    if (this.overdue?.deadline === deadline && this.overdue.left-- <= 0) return undefined;
    return this.items.shift();
  }

  private change(deadline: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.waiters.delete(wake);
        resolve();
      };
      const timer = startTimer(wake, deadline - performance.now());
      this.waiters.add(wake);
    });
  }

  private wake(): void {
    for (const wake of this.waiters) wake();
  }
}
