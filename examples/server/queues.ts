import { setTimeout as sleep } from 'node:timers/promises';

/** Runs the work that is given for one key in order. */
export class Queues {
  private readonly last = new Map<string, Promise<unknown>>();

  /** After `patience` milliseconds, work starts even if the work before it has not ended. */
  constructor(private readonly patience?: number) {}

  run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const before = this.last.get(key);
    const impatience = before && this.patience ? [sleep(this.patience, 0, { ref: false })] : [];
    const result = Promise.race([before, ...impatience]).then(work);
    const ended = Promise.allSettled([result]).then(() => {
      if (this.last.get(key) === ended) this.last.delete(key);
    });
    this.last.set(key, ended);
    return result;
  }
}
