import { type Color, type Game, GameTree, type Position } from '../../core/index.js';
import { mustBe } from '../../plumbing/checks.js';
import { type Analyst, movesBut, withAnalyst } from '../analyst.js';
import { checkReviewOptions, startsOf } from '../input.js';
import type { Review, ReviewedMove, ReviewOptions } from '../types.js';
import { forSide, LEAST_LOSS } from '../verdicts.js';
import { refute } from './refutation.js';
import { emptyPuzzle } from './solve.js';
import { sourceOf } from './tags.js';

/** What {@link mistakePuzzles} takes. */
export interface MistakeOptions extends ReviewOptions {
  /** Whose mistakes. The default is both sides'. */
  readonly color?: Color | undefined;
}

/**
 * A puzzle of one move for each mistake or blunder, for practice. It has the game's move number,
 * and accepts every move that would not have been marked. The move that was played comes last,
 * marked `?`, with a comment on why it fails and the line that shows it.
 */
export async function mistakePuzzles(
  review: Review,
  options: MistakeOptions = {},
): Promise<GameTree[]> {
  const { tree, moves } = checkReview(review);
  checkReviewOptions(options, tree.variant, { color: ['white', 'black'] });
  const mistakes = moves.filter(
    ({ verdict, color }) =>
      (verdict === 'mistake' || verdict === 'blunder') && color === (options.color ?? color),
  );
  const starts = startsOf(mistakes.map(({ node }) => node));
  return withAnalyst(tree.variant, options, async (analyst) => {
    const puzzles: GameTree[] = [];
    for (const mistake of mistakes) {
      const puzzle = await puzzleFrom(mistake, starts.get(mistake.node)!, analyst);
      puzzle.tags = { Source: sourceOf(tree, mistake.node.moveNumber) };
      analyst.report(puzzles.push(puzzle), mistakes.length);
    }
    return puzzles;
  });
}

async function puzzleFrom(
  mistake: ReviewedMove,
  start: Game | Position,
  analyst: Analyst,
): Promise<GameTree> {
  const { node, move, better, color, chances, loss } = mistake;
  const puzzle = emptyPuzzle(node.before!, node.moveNumber);
  const enough = forSide(color, chances) + loss - LEAST_LOSS.inaccuracy;
  const good = [better!];
  for (let others; (others = movesBut(start, [move, ...good])).length > 0;) {
    const { score, line } = await analyst.best(start, 1, others);
    if (analyst.chancesOf(score) <= enough) break;
    good.push(line[0]!);
  }
  for (const each of good) puzzle.root.play(each);
  await refute(puzzle, mistake, start, analyst);
  return puzzle;
}

function checkReview(review: unknown): Review {
  const { tree, moves } = Object(review) as Record<string, unknown>;
  if (tree instanceof GameTree && Array.isArray(moves)) return review as Review;
  throw mustBe('The review', 'what reviewGame or readReview gives', review);
}
