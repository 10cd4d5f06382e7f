import { checkFunction, checkInteger, checkOptions, checkText } from '../../../plumbing/checks.js';
import { isCapture } from '../../board/move.js';
import { MAX_PIECES } from '../../board/piece.js';
import type { DrawRule, PositionView, Step } from '../variant.js';
import { definedAs } from './definitions.js';
import { withShortcut } from './shortcuts.js';

/** What {@link noProgress} takes. */
export interface NoProgressOptions {
  /** The limit. "40 moves each" is 80 plies. */
  readonly plies: number;
  /** What restarts the count. The default, and the federations' rule, is `capture-or-man-move`. */
  readonly resetBy?: 'capture-or-man-move' | 'capture-or-crowning';
}

/** What {@link endgameLimit} takes. */
export interface EndgameLimitOptions {
  /** A stable name for the rule. The default is `endgame-limit`. */
  readonly id?: string;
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

const CODE = 'invalid-variant';
const NOT_RUNNING = -1;
export const PROGRESS = ['capture-or-man-move', 'capture-or-crowning'];
export const ENDING_RESETS = ['nothing', 'leaving', 'capture', 'capture-or-crowning'];

/** A draw, with the reason `no-progress`, after so many plies in a row without progress. */
export function noProgress(options: NoProgressOptions): DrawRule {
  checkOptions('noProgress', options, { plies: null, resetBy: PROGRESS }, CODE);
  const { plies, resetBy } = options;
  checkInteger('noProgress.plies', plies, [1, Infinity], CODE);
  const menReset = resetBy !== 'capture-or-crowning';
  const rule = countTo(plies, menReset ? 0 : MAX_PIECES, {
    id: menReset ? 'no-progress' : 'no-capture-or-crowning',
    reason: 'no-progress',
    description: `${plies} plies without a capture or ${menReset ? 'a move by a man' : 'a crowning'}`,
    start: (_, quietPlies) => quietPlies,
    next: (count, { move, piece }) =>
      isCapture(move) || move.promotes || (menReset && piece === 'man') ? 0 : count + 1,
  });
  return definedAs({ rule: 'no-progress', plies, ...(!menReset && { resetBy }) }, rule);
}

/** A draw, with the reason `endgame-limit`, when an ending has lasted so many plies. */
export function endgameLimit(options: EndgameLimitOptions): DrawRule {
  checkOptions(
    'endgameLimit',
    options,
    { id: null, plies: null, ending: null, applies: null, resetBy: ENDING_RESETS },
    CODE,
  );
  const { id = 'endgame-limit', plies, ending, applies, resetBy = 'leaving' } = options;
  checkInteger('endgameLimit.plies', plies, [1, Infinity], CODE);
  checkText('endgameLimit.id', id, CODE);
  checkText('endgameLimit.ending', ending, CODE);
  checkFunction('endgameLimit.applies', applies, CODE);

  const start = (position: PositionView, counted: number = 0): number =>
    applies(position) ? counted : NOT_RUNNING;
  const isReset = ({ move, after }: Step): boolean =>
    resetBy === 'leaving'
      ? !applies(after)
      : resetBy !== 'nothing' && (isCapture(move) || (move.promotes && resetBy !== 'capture'));
  return countTo(plies, MAX_PIECES, {
    id,
    reason: 'endgame-limit',
    description: `${plies} plies with ${ending}`,
    countsEnding: applies,
    start,
    next: (count, step) => (count === NOT_RUNNING || isReset(step) ? start(step.after) : count + 1),
  });
}

function countTo(
  plies: number,
  pieces: number,
  counter: Omit<DrawRule<number>, 'isMet'>,
): DrawRule<number> {
  const rule = Object.freeze<DrawRule<number>>({
    ...counter,
    plies,
    isMet: (count) => count >= plies,
    pliesLeft: (count) => (count === NOT_RUNNING ? undefined : Math.max(0, plies - count)),
  });
  return withShortcut({ kind: 'count', plies, pieces }, rule);
}
