/** Does some work and returns how many units (leaves, plies, games) it was. */
export type Work = () => number;

const ROUNDS = 5;

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1]!;
}

/**
 * The median rate of each work, in units a second. The works take turns, after one round that
 * warms them all up, so that a slow spell of the machine falls on all alike.
 */
export function measureRates(works: Work[]): Map<Work, number> {
  const rates = new Map(works.map((work) => [work, [] as number[]]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [work, samples] of rates) {
      const start = performance.now();
      const units = work();
      if (round > 0) samples.push((1000 * units) / (performance.now() - start));
    }
  }
  return new Map([...rates].map(([work, samples]) => [work, median(samples)]));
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

/** A seeded stand-in for `Math.random` (Park and Miller's), so that every run does the same work. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
