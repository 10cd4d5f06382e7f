import { followsSetup } from '../common/nodes.js';
import type { Game, GameTree, PdnGame } from '../core/index.js';
import { whiteScore } from '../search/index.js';
import { withAnalyst } from './analyst.js';
import { checkReviewOptions, treeOf } from './input.js';
import { eraseNotes, writeNotes, writeScores } from './notes.js';
import { scoreTurns, type Turn } from './turns.js';
import type { Review, ReviewedMove, ReviewOptions } from './types.js';
import { accuraciesOf, faultOf, forSide, isDecided, lossOf, turningPointOf } from './verdicts.js';

/**
 * Judges each move of a game's main line by how much it lowers the mover's expected result. The
 * game is not changed. Without a limit on time, the result is the same on every run.
 *
 * @example
 * ```ts
 * import { treeFromPdn } from 'draughtskit';
 * import { reviewGame } from 'draughtskit/review';
 *
 * const game = treeFromPdn('[GameType "20"] 1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 *');
 * const { moves } = await reviewGame(game);
 * moves[2]?.verdict; // => 'blunder'
 * ```
 */
export async function reviewGame(
  game: Game | GameTree | PdnGame,
  options: ReviewOptions = {},
): Promise<Review> {
  const tree = treeOf(game);
  checkReviewOptions(options, tree.variant);
  const { winner } = tree;
  const nodes = tree.mainLine();
  const turns = await withAnalyst(tree.variant, options, (analyst) =>
    scoreTurns(nodes, analyst, (all) => turningPointOf(all, winner)),
  );
  const moves = turns.map(reviewed);
  const turned = turningPointOf(turns, winner);
  const turningPoint = moves.find(({ node }) => node === turned?.node);

  nodes.forEach(eraseNotes);
  const [first] = turns;
  if (first) {
    const atStart = followsSetup(first.node) ? undefined : first.score;
    writeScores([tree.root, ...nodes], [atStart, ...turns.map(({ next }) => next.score)]);
  }
  turns.forEach((turn, index) => {
    writeNotes(moves[index]!, {
      bestScore: turn.score,
      isDecided: isDecided(turn),
      isTurningPoint: turn === turned,
    });
  });
  return { moves, accuracy: accuraciesOf(turns), turningPoint, tree };
}

function reviewed(turn: Turn): ReviewedMove {
  const { node, color, isChosen, better, after } = turn;
  return {
    move: node.move!,
    color,
    node,
    score: whiteScore(turn.next.score, node.position.turn),
    chances: forSide(color, after),
    loss: lossOf(turn),
    verdict: faultOf(turn) ?? (better ? 'good' : isChosen ? 'best' : 'forced'),
    better: better?.line[0],
    line: better?.line ?? [],
  };
}
