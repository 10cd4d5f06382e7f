import { isCapture } from '../board/move.js';
import { Cursor } from '../position/cursor.js';
import type { Position } from '../position/position.js';
import { isIrreversible } from '../rules/draws/repetition.js';
import type { Moment } from './timeline.js';

/** As many bits of a hash as V8 holds without boxing. */
const SMALL_HASH = 2 ** 30 - 1;

/** The positions of a game, before its last, that could occur again. */
export class EarlierPositions {
  /** How often the commonest has occurred, counting the last position too. */
  readonly mostTimes: number;
  private readonly byHash = new Map<number, Position[]>();

  constructor(last: Moment) {
    const cursor = new Cursor(last.position);
    let mostTimes = 1;
    for (let moment = last; moment.previous && !isFinal(moment); moment = moment.previous) {
      const { position } = moment.previous;
      cursor.reset(position);
      const hash = cursor.hash & SMALL_HASH;
      this.byHash.set(hash, [...(this.byHash.get(hash) ?? []), position]);
      const times = this.timesOf(cursor) + Number(position.equals(last.position));
      mostTimes = Math.max(mostTimes, times);
    }
    this.mostTimes = mostTimes;
  }

  timesOf(cursor: Cursor): number {
    const alike = this.byHash.size > 0 && this.byHash.get(cursor.hash & SMALL_HASH);
    if (!alike) return 0;
    const position = cursor.toPosition();
    return alike.filter((earlier) => earlier.equals(position)).length;
  }
}

function isFinal({ move, previous }: Moment): boolean {
  const { position } = previous!;
  const { from, to, promotes } = move!;
  const manFrom = position.pieceAt(from)!.kind === 'man' ? from : undefined;
  return promotes || isIrreversible(position.variant, isCapture(move!), manFrom, to);
}
