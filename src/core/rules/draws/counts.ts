import { isCapture, type PositionView, type Step } from '../views.js';
import type { DrawRule } from './draw-rule.js';

/** What {@link noProgress} takes. */
export interface NoProgressOptions {
  /** The limit. "40 moves each" is 80 plies. */
  readonly plies: number;
  /** What restarts the count. The default, and the federations' rule, is `capture-or-man-move`. */
  readonly resetBy?: 'capture-or-man-move' | 'capture-or-crowning';
}

/** What {@link endgameLimit} takes. */
export interface EndgameLimitOptions {
  /** The limit, counted from the position in which the ending arises. */
  readonly plies: number;
  /** Names the ending for players: "three kings against one". */
  readonly ending: string;
  /** Whether a position is such an ending. The count starts, at zero, in the first that is. */
  readonly applies: (position: PositionView) => boolean;
  /**
   * What stops a running count: by default, `leaving` the ending. It starts afresh as soon as
   * `applies` holds, which may be at once.
   */
  readonly resetBy?: 'nothing' | 'leaving' | 'capture' | 'capture-or-crowning';
}

// These trust their options; `checked-parts.ts` has the public forms.

const NOT_RUNNING = -1;

export function noProgress({ plies, resetBy }: NoProgressOptions): DrawRule {
  const menReset = resetBy !== 'capture-or-crowning';
  return countTo(plies, {
    reason: 'no-progress',
    description: `${plies} plies without a capture or ${menReset ? 'a move by a man' : 'a crowning'}`,
    start: (_, quietPlies) => quietPlies,
    next: (count, { move, piece }) =>
      isCapture(move) || move.promotes || (menReset && piece === 'man') ? 0 : count + 1,
  });
}

export function endgameLimit({
  plies,
  ending,
  applies,
  resetBy = 'leaving',
}: EndgameLimitOptions): DrawRule {
  const start = (position: PositionView): number => (applies(position) ? 0 : NOT_RUNNING);
  const isReset = ({ move, after }: Step): boolean =>
    resetBy === 'leaving'
      ? !applies(after)
      : resetBy !== 'nothing' && (isCapture(move) || (move.promotes && resetBy !== 'capture'));
  return countTo(plies, {
    reason: 'endgame-limit',
    description: `${plies} plies with ${ending}`,
    start,
    next: (count, step) => (count === NOT_RUNNING || isReset(step) ? start(step.after) : count + 1),
  });
}

function countTo(plies: number, counter: Omit<DrawRule<number>, 'isMet'>): DrawRule<number> {
  return {
    ...counter,
    isMet: (count) => count >= plies,
    pliesLeft: (count) => (count === NOT_RUNNING ? undefined : Math.max(0, plies - count)),
  };
}
