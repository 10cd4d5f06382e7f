import { type Color, opponent } from '../core/index.js';
import { lastOf } from '../plumbing/lists.js';

/** A move's effect on the mover's own chances. */
export interface Swing {
  readonly color: Color;
  /** Whether there was another legal move. */
  readonly isChosen: boolean;
  readonly before: number;
  readonly after: number;
}

/** The least loss that earns each verdict. */
export const LEAST_LOSS = { blunder: 0.18, mistake: 0.1, inaccuracy: 0.06 } as const;
/** A side with chances below this has lost, and the other has won. */
const LOST = 0.12;
/** A side with chances of this or more is still in the game. */
const LEVEL = 0.4;
/** How fast accuracy falls with the mean loss. */
const STRICTNESS = 10;

export function lossOf({ before, after }: Swing): number {
  return before - after;
}

/** Whether the game was won or lost before the move, and still is. */
export function isDecided({ before, after }: Swing): boolean {
  return before < LOST || after > 1 - LOST;
}

function matters(swing: Swing): boolean {
  return swing.isChosen && !isDecided(swing);
}

export function faultOf(swing: Swing): keyof typeof LEAST_LOSS | undefined {
  const faults = ['blunder', 'mistake', 'inaccuracy'] as const;
  return faults.find((fault) => matters(swing) && lossOf(swing) >= LEAST_LOSS[fault]);
}

export function accuracyOf(swings: readonly Swing[], color: Color): number {
  const losses = swings.filter((swing) => swing.color === color && matters(swing)).map(lossOf);
  const meanLoss = losses.reduce((sum, loss) => sum + loss / losses.length, 0);
  return Math.round(1000 * Math.exp(-STRICTNESS * meanLoss)) / 10;
}

/** Turns White's chances into a side's own, or back. */
export function forSide(color: Color, chances: number): number {
  return color === 'white' ? chances : 1 - chances;
}

export function accuraciesOf(swings: readonly Swing[]): Record<Color, number> {
  return { white: accuracyOf(swings, 'white'), black: accuracyOf(swings, 'black') };
}

/**
 * The loser's costliest move since they were last level. There is none in a draw, or if the loser
 * was level at the end. With no result, the loser is a side that stands lost.
 */
export function turningPointOf<Step extends Swing>(
  swings: readonly Step[],
  winner: Color | null | undefined,
): Step | undefined {
  const last = lastOf(swings);
  if (!last || winner === null) return undefined;
  const loser = last.after < 0.5 ? last.color : opponent(last.color);
  const chancesAfter = ({ color, after }: Swing): number => (color === loser ? after : 1 - after);
  if (loser === winner || chancesAfter(last) >= (winner ? LEVEL : LOST)) return undefined;
  const slide = swings.slice(
    swings.map((swing) => chancesAfter(swing) >= LEVEL).lastIndexOf(true) + 1,
  );
  return slide
    .filter((swing) => swing.color === loser && matters(swing) && lossOf(swing) > 0)
    .sort((a, b) => lossOf(b) - lossOf(a))[0];
}
