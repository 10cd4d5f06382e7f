import { checkChoice, checkFields, checkFunction, checkInteger, checkText } from '../../checks.js';
import type { PositionView, Step } from '../views.js';
import type { DrawRule, DrawStep } from './draw-rule.js';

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

const CODE = 'invalid-variant';
const NOT_RUNNING = -1;

function isQuietKingMove({ move, piece }: DrawStep): boolean {
  return piece === 'king' && move.captures.length === 0;
}

function capturesOrCrowns({ move }: Step): boolean {
  return move.captures.length > 0 || move.promotes;
}

/** A draw, with the reason `no-progress`, after so many plies in a row without progress. */
export function noProgress(options: NoProgressOptions): DrawRule {
  checkFields('noProgress', options, ['plies', 'resetBy'], CODE);
  const { plies, resetBy = 'capture-or-man-move' } = options;
  checkChoice('noProgress: resetBy', resetBy, ['capture-or-man-move', 'capture-or-crowning'], CODE);
  const menReset = resetBy === 'capture-or-man-move';
  return countTo(plies, {
    reason: 'no-progress',
    description: `${plies} plies without a capture or ${menReset ? 'a move by a man' : 'a crowning'}`,
    start: (_, quietPlies) => quietPlies,
    next: (count, step) =>
      (menReset ? !isQuietKingMove(step) : capturesOrCrowns(step)) ? 0 : count + 1,
  });
}

/** A draw, with the reason `endgame-limit`, when an ending has lasted so many plies. */
export function endgameLimit(options: EndgameLimitOptions): DrawRule {
  checkFields('endgameLimit', options, ['plies', 'ending', 'applies', 'resetBy'], CODE);
  const { plies, ending, applies, resetBy = 'leaving' } = options;
  const resets: Record<typeof resetBy, (step: Step) => boolean> = {
    nothing: () => false,
    leaving: ({ after }) => !applies(after),
    capture: ({ move }) => move.captures.length > 0,
    'capture-or-crowning': capturesOrCrowns,
  };
  checkText('endgameLimit: ending', ending, CODE);
  checkFunction('endgameLimit: applies', applies, CODE);
  checkChoice('endgameLimit: resetBy', resetBy, Object.keys(resets), CODE);
  const isReset = resets[resetBy];
  const start = (position: PositionView): number => (applies(position) ? 0 : NOT_RUNNING);
  return countTo(plies, {
    reason: 'endgame-limit',
    description: `${plies} plies with ${ending}`,
    start,
    next: (count, step) => (count === NOT_RUNNING || isReset(step) ? start(step.after) : count + 1),
  });
}

function countTo(plies: number, counter: Omit<DrawRule<number>, 'isMet'>): DrawRule {
  checkInteger('A draw rule’s plies', plies, [1, Infinity], CODE);
  return Object.freeze<DrawRule<number>>({
    ...counter,
    isMet: (count) => count >= plies,
    pliesLeft: (count) => (count === NOT_RUNNING ? undefined : Math.max(0, plies - count)),
  });
}
