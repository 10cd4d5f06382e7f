/** One of `count` processes, which takes every `count`th piece of a row's work. */
export interface Job {
  readonly index: number;
  readonly count: number;
}

/** A line of a table. Each job measures a part of it, which must survive JSON. */
export interface Row<Part = unknown> {
  readonly name: string;
  /** Runs once, before the jobs. */
  prepare?(): void;
  measure(job: Job): Part | Promise<Part>;
  /** The cells after the name. */
  format(parts: Part[]): string;
}

export function shareFor<Item>({ index, count }: Job, items: readonly Item[]): Item[] {
  return items.filter((_, place) => place % count === index);
}

export function sum<Key extends string>(parts: readonly Record<Key, number>[], key: Key): number {
  return parts.reduce((total, part) => total + part[key], 0);
}
