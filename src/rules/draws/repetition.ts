import { checkInteger } from '../../checks.js';
import type { PositionView } from '../views.js';
import type { DrawRule, DrawStep } from './draw-rule.js';

/**
 * A persistent tree of the positions seen, branching on the binary digits of their hashes. Adding
 * one copies a single branch, so a move costs much the same however long the game is.
 */
interface Seen {
  readonly position: PositionView;
  readonly hash: number;
  readonly times: number;
  readonly even: Seen | undefined;
  readonly odd: Seen | undefined;
}

interface Repetitions {
  /** Empty until a move that could be taken back: most positions never need recording. */
  readonly seen: Seen | undefined;
  /** How often the current position has occurred. */
  readonly times: number;
}

const FRESH: Repetitions = { seen: undefined, times: 1 };

/** A draw, with the reason `repetition`, when a position occurs `times` times in all. */
export function repetition(times: number): DrawRule {
  checkInteger('repetition: times', times, [2, Infinity], 'invalid-variant');
  return Object.freeze<DrawRule<Repetitions>>({
    reason: 'repetition',
    description: `the same position occurs ${times} times`,
    start: () => FRESH,
    next: (state, step) =>
      isIrreversible(step)
        ? FRESH
        : record(state.seen ?? record(undefined, step.before).seen, step.after),
    isMet: (state) => state.times >= times,
  });
}

function isIrreversible({ move, piece, before }: DrawStep): boolean {
  if (move.captures.length > 0 || move.promotes) return true;
  if (piece === 'king') return false;
  // A man's advance is final, since no variant lets a man step back. A sideways step is not.
  const { board } = before.variant;
  return (
    board.played !== 'all' || board.coordinates(move.from).rank !== board.coordinates(move.to).rank
  );
}

function record(root: Seen | undefined, position: PositionView): Repetitions {
  // A small integer is cheaper to keep and to halve.
  const hash = position.hash % 2 ** 30;
  let times = 1;

  function add(node: Seen | undefined, digits: number): Seen {
    if (!node) return { position, hash, times, even: undefined, odd: undefined };
    let { even, odd, times: nodeTimes } = node;
    if (node.hash === hash && node.position.equals(position)) times = ++nodeTimes;
    else if (digits % 2 === 0) even = add(even, digits / 2);
    else odd = add(odd, (digits - 1) / 2);
    return { position: node.position, hash: node.hash, times: nodeTimes, even, odd };
  }

  const seen = add(root, hash);
  return { seen, times };
}
