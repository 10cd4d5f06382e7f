import { ALL_DIRECTIONS, offsetOf } from '../../board/directions.js';
import { countBits } from '../bits.js';
import { addSteps, type MoveList } from '../move-list.js';
import type { Shift } from './shifts.js';

/** A forward shift, linked to the one that brings men up behind its own. The links form rings. */
interface Link {
  readonly shift: Shift;
  rear: Link | undefined;
}

/** One side's linear moves of two or more men: each takes the rear man to the new front square. */
export class Lines {
  private readonly links: Link[] = [];

  constructor(
    steps: Shift | undefined,
    private readonly crowns: Uint8Array,
  ) {
    for (let shift = steps; shift !== undefined; shift = shift.next) {
      const isSideways = offsetOf(ALL_DIRECTIONS[shift.heading]!).rank === 0;
      if (!isSideways) this.links.push({ shift, rear: undefined });
    }
    for (const link of this.links) {
      const { word, heading } = link.shift;
      link.rear = this.links.find(
        ({ shift }) => shift.nearWord === word && shift.heading === heading,
      );
    }
  }

  /** Returns the number of moves. Without a list to add them to, it only counts them. */
  find(list: MoveList | undefined): number {
    let count = 0;
    for (const front of this.links) {
      let men = front.shift.steppers();
      let distance = front.shift.near;
      for (let link = front.rear; link !== undefined; link = link.rear) {
        const { shift } = link;
        men = shift.menBehind(men);
        if (men === 0) break;
        distance += shift.near;
        count += countBits(men, 0);
        if (list !== undefined) addSteps(shift.base, men, distance, this.crowns, list);
      }
    }
    return count;
  }
}
