import { checkInteger } from '../../../plumbing/checks.js';
import type { Square } from '../../board/board.js';
import { isCapture } from '../../board/move.js';
import type { DrawRule, DrawStep, PositionView, Variant } from '../variant.js';
import { definedAs } from './definitions.js';
import { withShortcut } from './shortcuts.js';

/**
 * A persistent tree of the positions seen, branching on the binary digits of their checksums.
 * Adding one copies a single branch, so a move costs much the same however long the game is.
 */
interface Seen {
  readonly position: PositionView;
  readonly times: number;
  readonly even?: Seen | undefined;
  readonly odd?: Seen | undefined;
}

interface Repetitions {
  /** Empty until a move that could be taken back: most positions never need recording. */
  readonly seen: Seen | undefined;
  /** How often the current position has occurred. */
  readonly times: number;
  /** The same for equal positions, by whatever moves they arose. */
  readonly checksum: number;
}

const FRESH: Repetitions = { seen: undefined, times: 1, checksum: 0 };

/** A draw, with the reason `repetition`, when a position occurs `times` times in all. */
export function repetition(times: number): DrawRule {
  checkInteger('repetition.times', times, [2, Infinity], 'invalid-variant');
  const rule = Object.freeze<DrawRule<Repetitions>>({
    id: 'repetition',
    reason: 'repetition',
    description: `the same position occurs ${times} times`,
    start: () => FRESH,
    next: (state, step) => (isFinal(step) ? FRESH : record(state, step)),
    isMet: (state) => state.times >= times,
  });
  return definedAs(
    { rule: 'repetition', times },
    withShortcut({ kind: 'repetition', times }, rule),
  );
}

function isFinal({ move, piece, before }: DrawStep): boolean {
  const man = piece === 'man' ? move.from : undefined;
  return move.promotes || isIrreversible(before.variant, isCapture(move), man, move.to);
}

/** Whether no position can recur across a move that does not crown. `manFrom` is a man's start. */
export function isIrreversible(
  { board, stacking }: Variant,
  captures: boolean,
  manFrom: Square | undefined,
  to: Square,
): boolean {
  // A prisoner can be carried back and freed.
  if (stacking) return false;
  // A man's advance is final, since no variant lets a man step back. A sideways step is not.
  return (
    captures ||
    (manFrom !== undefined && board.coordinates(manFrom).rank !== board.coordinates(to).rank)
  );
}

function checksumAfter(checksum: number, { move: { from, to }, before, after }: DrawStep): number {
  // Where only quiet moves are recorded, the change in a weighted sum of squares will do.
  if (!after.variant.stacking) {
    return checksum + (to * to * to - from * from * from) * (before.turn === 'white' ? 1 : 7);
  }
  let digest = 0;
  for (const character of after.key) digest = (131 * digest + character.charCodeAt(0)) % 2147483647;
  return digest;
}

function record({ seen, checksum }: Repetitions, step: DrawStep): Repetitions {
  const { before, after } = step;
  let occurrences = 0;

  function add(
    { position, times, even, odd }: Seen = { position: after, times: 0 },
    digits: number = 0,
  ): Seen {
    if (position.equals(after)) occurrences = ++times;
    else if (digits % 2 === 0) even = add(even, digits / 2);
    else odd = add(odd, (digits - 1) / 2);
    return { position, times, even, odd };
  }

  checksum = checksumAfter(checksum, step);
  return {
    seen: add(seen ?? { position: before, times: 1 }, Math.abs(checksum)),
    times: occurrences,
    checksum,
  };
}
