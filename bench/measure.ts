/** Does some work and returns how many units (leaves, plies, games) it was. It may time itself. */
export type Work = () => number | { units: number; seconds: number };

const ROUNDS = 8;

export function repeat(times: number, work: () => number): number {
  let units = 0;
  for (let time = 0; time < times; time++) units += work();
  return units;
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1]!;
}

/**
 * The best rate of each work, in units a second: a busy machine only ever slows a run. The works
 * take turns, so that a slow spell falls on all alike.
 */
export function measureRates(works: Work[]): Map<Work, number> {
  const rates = new Map(works.map((work) => [work, 0]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [work, best] of rates) {
      const start = performance.now();
      const done = work();
      const { units, seconds } =
        typeof done === 'number'
          ? { units: done, seconds: (performance.now() - start) / 1000 }
          : done;
      rates.set(work, Math.max(best, units / seconds));
    }
  }
  return rates;
}

/** The heap that each made object keeps alive. Needs `--expose-gc`. */
export function bytesKept(count: number, make: () => unknown): number {
  const heapUsed = (): number => {
    gc!();
    return process.memoryUsage().heapUsed;
  };
  const kept = new Array<unknown>(count).fill(null);
  const before = heapUsed();
  for (let index = 0; index < count; index++) kept[index] = make();
  return Math.round((heapUsed() - before) / kept.length);
}
