import type { Color, GameTree } from 'draughtskit';
import { readReview, type Review, type ReviewedMove, type Verdict } from 'draughtskit/review';
import type { Desk } from '../work/desk.js';

export const MARKS: Partial<Record<Verdict, string>> = {
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

let known: { tree: GameTree; revision: number; review: Review | undefined } | undefined;

/** The review that a game's notes hold. It is the same object until the game changes. */
export function reviewOf(tree: GameTree | undefined): Review | undefined {
  if (!tree) return undefined;
  if (known?.tree !== tree || known.revision !== tree.revision) {
    known = { tree, revision: tree.revision, review: readReview(tree) };
  }
  return known.review;
}

/** The moves that are worth a look, in the order of the game. */
export function mistakesIn({ moves, turningPoint }: Review): ReviewedMove[] {
  return moves.filter((move) => move.verdict in MARKS || move === turningPoint);
}

/** Those that `mistakePuzzles` sets. */
export function mistakesToPractise({ moves }: Review, side: Color): ReviewedMove[] {
  return moves.filter(
    ({ color, verdict }) => color === side && (verdict === 'mistake' || verdict === 'blunder'),
  );
}

/** On a phone, the board may have been scrolled out of view. */
export function showMove(desk: Desk, { node }: ReviewedMove): void {
  desk.viewer.path = node.path;
  desk.change({});
  scrollTo(0, 0);
}
