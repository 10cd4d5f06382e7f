import type { Game, GameTree, PdnGame, Position, TreeNode } from '../../core/index.js';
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
    // A position within one puzzle's solution makes no other.
    const seen = new Set<string>();
    for (const [index, { position, moveNumber }] of places.entries()) {
      const isPromising = !seen.has(position.key) && (await looksPromising(position, analyst));
      seen.add(position.key);
      const puzzle = isPromising ? await solve(position, analyst) : undefined;
      if (puzzle) {
        puzzle.tags = { Source: sourceOf(tree, moveNumber), ...describe(puzzle) };
        puzzles.push(puzzle);
        for (const node of puzzle.walk()) seen.add(node.position.key);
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
  const last = line.at(-1) ?? tree.root;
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
