import type { Game, GameTree, PdnGame, Position, TreeNode } from '../../core/index.js';
import { lastOf } from '../../plumbing/lists.js';
import { type Analyst, movesBut, withAnalyst } from '../analyst.js';
import { checkReviewOptions, treeOf } from '../input.js';
import type { ReviewOptions } from '../types.js';
import { isClearlyWorse, solve, WINNING } from './solve.js';
import { describe, sourceOf } from './tags.js';

/** The effort for each position of the game. Combinations are forcing, and so are seen early. */
const GLANCE = 0.25;

/**
 * The positions of a game's main line in which one move alone wins, in order. Each is a tree that
 * starts with the solver to move: its main line is the solution, and its variations are as good.
 *
 * @example
 * ```ts
 * import { treeFromPdn } from 'draughtskit';
 * import { findPuzzles } from 'draughtskit/review';
 *
 * const [puzzle] = await findPuzzles(treeFromPdn('[GameType "20"] 1. 32-28 18-23 2. 37-32 *'));
 * puzzle?.tags.Themes; // => 'sacrifice, shot, wins-material'
 * ```
 */
export async function findPuzzles(
  game: Game | GameTree | PdnGame,
  options: ReviewOptions = {},
): Promise<GameTree[]> {
  const tree = treeOf(game);
  checkReviewOptions(options, tree.variant);
  const places = placesIn(tree);
  return withAnalyst(tree.variant, options, async (analyst) => {
    const puzzles: GameTree[] = [];
    const seen = new Set<string>();
    // While a solution could still be under way, its side would only be given the same idea again.
    const busyUntil = { white: 0, black: 0 };
    for (const [index, { position, moveNumber }] of places.entries()) {
      const isNew = index >= busyUntil[position.turn] && !seen.has(position.key);
      seen.add(position.key);
      const puzzle =
        isNew &&
        (await looksPromising(position, analyst)) &&
        (await solve(position, moveNumber, analyst));
      if (puzzle) {
        puzzle.tags = { Source: sourceOf(tree, moveNumber), ...describe(puzzle) };
        puzzles.push(puzzle);
        busyUntil[position.turn] = index + puzzle.mainLine().length;
      }
      analyst.report(index + 1, places.length);
    }
    return puzzles;
  });
}

type Place = Pick<TreeNode, 'position' | 'moveNumber'>;

/** The last position counts too, since players resign rather than be shown the shot. */
function placesIn(tree: GameTree): Place[] {
  const line = tree.mainLine();
  const last = lastOf(line) ?? tree.root;
  return [
    ...line.map(({ before, moveNumber }) => ({ position: before!, moveNumber })),
    { position: last.position, moveNumber: last.toGame().moveNumber },
  ];
}

async function looksPromising(position: Position, analyst: Analyst): Promise<boolean> {
  if (position.legalMoves().length < 2) return false;
  const { score, line } = await analyst.best(position, GLANCE);
  if (line.length === 0 || score < WINNING) return false;
  const rival = await analyst.best(position, GLANCE, movesBut(position, [line[0]!]));
  return isClearlyWorse(rival.score, score);
}
