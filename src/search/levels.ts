import { WIN } from '../common/scores.js';
import { type Cursor, opponent } from '../core/index.js';
import type { Judge } from './evaluation/evaluator.js';
import type { SearchLimits } from './limits.js';

/** Enough, on 8×8, for any three pieces with short kings. */
const LITTLE_ROOM = 150_000;
/** Enough, on 8×8, for three short kings against two, or two flying kings and a man against one. */
export const MOST_ROOM = 1_600_000;

/** How a level errs. Like a person, it sees only so far, misjudges, and may not look at the reply. */
export interface Level extends Pick<SearchLimits, 'depth' | 'nodes'> {
  /** The most by which it misjudges a position. */
  readonly blur: number;
  /** How often it plays what looks best at a glance. */
  readonly haste: number;
  /** The cost of the largest ending that it solves, as in `Room`. */
  readonly cost: number;
}

/**
 * Each of levels 2 to 7 scores about 75% against the one below. Where a depth is given, the nodes
 * only bound the work in crowded positions. Depths are odd, since at an even one blur makes giving
 * a piece away look good.
 */
export const LEVELS: readonly Level[] = [
  { depth: 1, nodes: 20_000, blur: 80, haste: 0.5, cost: 0 },
  { depth: 5, nodes: 5000, blur: 60, haste: 0.51, cost: LITTLE_ROOM },
  { depth: 5, nodes: 5000, blur: 60, haste: 0.29, cost: LITTLE_ROOM },
  { depth: 5, nodes: 5000, blur: 60, haste: 0.15, cost: LITTLE_ROOM },
  { depth: 5, nodes: 5000, blur: 55, haste: 0.05, cost: LITTLE_ROOM },
  { depth: 5, nodes: 5000, blur: 50, haste: 0, cost: MOST_ROOM },
  { nodes: 6000, blur: 30, haste: 0, cost: MOST_ROOM },
  { nodes: 500_000, blur: 2, haste: 0, cost: MOST_ROOM },
];
export const FIRST_LEVEL_WITH_TABLES = 7;

/** Where tables give every score, a search has only repetitions and draw counts to look for. */
export const NODES_IN_TABLES = 5000;

/** Just enough to vary the play. */
export const LEAST_BLUR = 2;

/** Whether the mover is two pieces up on two or fewer. Erring would then only drag the game out. */
export function isFinishing(cursor: Cursor): boolean {
  const left = cursor.count(opponent(cursor.turn));
  return left <= 2 && cursor.count(cursor.turn) >= left + 2;
}

/** The index of the move after which the board looks best, whatever the reply. */
export function glance(cursor: Cursor, judge: Judge): number {
  const { turn } = cursor;
  const scores = Array.from({ length: cursor.generate() }, (_, move) => {
    cursor.make(move);
    const winner = cursor.canCapture(cursor.turn) ? undefined : cursor.outcome()?.winner;
    const score = winner ? (winner === turn ? WIN : -WIN) : -judge.evaluate(cursor);
    cursor.unmake();
    return score;
  });
  return scores.reduce((best, score, move) => (score > scores[best]! ? move : best), 0);
}
