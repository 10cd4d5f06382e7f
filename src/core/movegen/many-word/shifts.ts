import { rotateRight } from '../bits.js';
import type { Heading } from '../tables.js';
import type { Ray, Word } from '../workspace.js';

/** One heading, for all the cells of one word. */
export class Shift {
  /** The word's first cell. */
  readonly base: number;
  /** In cells: how far off the neighbour is, and the square behind it. */
  readonly near: number;
  readonly far: number;
  readonly nearWord: Word;
  readonly farWord: Word;
  readonly heading: Heading;

  /** `mask` holds the cells that have room to go this way, and `ray` leaves `cell`, one of them. */
  constructor(
    readonly word: Word,
    private readonly mask: number,
    cell: number,
    ray: Ray,
    readonly next: Shift | undefined,
  ) {
    const behind = ray.beyond ?? ray;
    this.base = cell & ~31;
    this.near = ray.cell - cell;
    this.far = behind.cell - cell;
    this.nearWord = ray.word;
    this.farWord = behind.word;
    this.heading = ray.heading;
  }

  /** The men that can step this way. */
  steppers(): number {
    return this.menBehind(this.nearWord.empty);
  }

  /** The men whose neighbour this way is one of these cells. */
  menBehind(cells: number): number {
    return this.word.men & this.mask & rotateRight(cells, this.near);
  }

  /** The cells from which a man could jump this way, if it may take any enemy. */
  takeOffs(): number {
    return (
      this.mask &
      rotateRight(this.nearWord.enemy, this.near) &
      rotateRight(this.farWord.empty, this.far)
    );
  }
}

/** Groups a man's steps or jumps by word and heading, and returns the first of the chain. */
export function shiftsOf(
  words: readonly Word[],
  rays: readonly (Ray | undefined)[],
): Shift | undefined {
  const groups = new Map<number, { cell: number; ray: Ray; mask: number }>();
  rays.forEach((first, cell) => {
    for (let ray = first; ray; ray = ray.sibling) {
      const key = 8 * (cell >> 5) + ray.heading;
      groups.set(key, { cell, ray, mask: (groups.get(key)?.mask ?? 0) | (1 << cell) });
    }
  });
  return [...groups.values()].reduceRight<Shift | undefined>(
    (next, { cell, ray, mask }) => new Shift(words[cell >> 5]!, mask, cell, ray, next),
    undefined,
  );
}
