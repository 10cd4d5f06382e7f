import type { Color, GameTree } from 'draughtskit';
import { mistakePuzzles, type Review, type ReviewOptions, type Verdict } from 'draughtskit/review';
import { endOf } from '../play/line.js';
import type { Findings, SideFindings, Work } from '../work/work.js';

/** All that the page keeps of a review, as plain data. Making the puzzles takes more searching. */
export async function findingsOf(review: Review, options: ReviewOptions): Promise<Findings> {
  async function sideOf(color: Color): Promise<SideFindings> {
    const count = (wanted: Verdict): number =>
      review.moves.filter((move) => move.color === color && move.verdict === wanted).length;
    const puzzles = await mistakePuzzles(review, { ...options, color });
    return {
      accuracy: review.accuracy[color],
      inaccuracies: count('inaccuracy'),
      mistakes: count('mistake'),
      blunders: count('blunder'),
      puzzles: puzzles.map((puzzle) => puzzle.toPdn()).join('\n'),
    };
  }
  const sides = { white: await sideOf('white'), black: await sideOf('black') };
  return { end: endOf(review.tree).path, command: review.tree.root.commands.review, sides };
}

/** Those of the game that is shown, unless its main line has changed since, or the review is undone. */
export function findingsFor({ reviews, game }: Work, tree?: GameTree): Findings | undefined {
  const findings = reviews[game];
  if (!tree || findings?.end !== endOf(tree).path) return undefined;
  return findings.command === tree.root.commands.review ? findings : undefined;
}
