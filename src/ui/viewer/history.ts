import type { GameTree } from '../../core/index.js';
import type { Edit } from './edits.js';

/** One step of undo or redo. */
export interface Step {
  readonly edit: Edit;
  /** The paths of the nodes that are shown before it and after it. */
  readonly from: string;
  readonly to: string;
}

export type Direction = 'undo' | 'redo';

/** A game's steps in each direction, the nearest last. */
export interface History extends Readonly<Record<Direction, readonly Step[]>> {
  /** The result was given before the moves, so the reader's next move takes it along. */
  readonly resultFollows?: boolean | undefined;
}

export const NO_HISTORY: History = { undo: [], redo: [] };

/** A step may keep a whole branch alive, so the oldest are forgotten. */
const MOST_STEPS = 500;

export function withStep(history: History, step: Step): History {
  return { ...history, undo: [...history.undo, step].slice(-MOST_STEPS), redo: [] };
}

/** Takes the nearest step, which must be there, and keeps its reverse for the other direction. */
export function takeStep(tree: GameTree, history: History, direction: Direction): History {
  const { edit, from, to } = history[direction].at(-1)!;
  const other = direction === 'undo' ? 'redo' : 'undo';
  return {
    ...history,
    [direction]: history[direction].slice(0, -1),
    [other]: [...history[other], { edit: edit(tree), from: to, to: from }],
  };
}
