/** A seeded stand-in for `Math.random` (Park and Miller's), so that every run does the same work. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
