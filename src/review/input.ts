import { checkSameVariant, MAX_DEPTH } from '../common/arguments.js';
import { followsSetup } from '../common/nodes.js';
import {
  Game,
  GameTree,
  type PdnGame,
  type Position,
  treeFromGame,
  treeFromPdn,
  type TreeNode,
  type Variant,
} from '../core/index.js';
import {
  checkFunction,
  checkOptions,
  checkPositive,
  isRecord,
  mustBe,
  type OptionChecks,
  wholeNumber,
  withMethods,
} from '../plumbing/checks.js';
import type { ReviewOptions } from './types.js';

/** A copy, so that the caller's game may go on, and is not changed. */
export function treeOf(game: Game | GameTree | PdnGame): GameTree {
  if (game instanceof Game) return treeFromGame(game);
  if (game instanceof GameTree) return game.clone();
  if (isRecord(game) && 'problems' in game) return treeFromPdn(game, { partial: true });
  throw mustBe('The game', 'a Game, a GameTree or a game from parsePdn', game);
}

export function checkReviewOptions(
  options: ReviewOptions,
  variant: Variant,
  more: OptionChecks = {},
): void {
  checkOptions('options', options, {
    searcher: withMethods('an Engine, a Searcher or a Hub engine', 'search'),
    nodes: wholeNumber(1),
    depth: wholeNumber(1, MAX_DEPTH),
    milliseconds: checkPositive,
    signal: withMethods('an AbortSignal', 'addEventListener', 'removeEventListener'),
    onProgress: checkFunction,
    ...more,
  });
  const { searcher } = options;
  if (searcher?.variant) checkSameVariant(variant, 'options.searcher', searcher.variant);
}

/** By node: where its move was chosen, with the history that the draw rules need. A line is replayed once. */
export function startsOf(nodes: readonly TreeNode[]): Map<TreeNode, Game | Position> {
  const starts = new Map<TreeNode, Game | Position>();
  for (const last of [...nodes].reverse()) {
    let game: Game | undefined;
    for (let node = last; node.parent && !starts.has(node); node = node.parent) {
      game = followsSetup(node)
        ? undefined
        : ((game && plyBefore(game)) ?? node.parent.toGame({ draws: 'claimed' }));
      // Players may go on past a draw that needs no claim.
      starts.set(node, game?.outcome === null ? game : node.before!);
    }
  }
  return starts;
}

/** It goes back two plies and on by one, since a draw that was played past would otherwise not show. */
function plyBefore(later: Game): Game | undefined {
  if (later.ply < 2) return undefined;
  const game = later.clone();
  game.undo();
  game.play(game.undo()!);
  return game;
}
