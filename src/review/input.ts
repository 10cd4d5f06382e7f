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
import { Engine } from '../search/index.js';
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
  if (searcher instanceof Engine) checkSameVariant(variant, 'options.searcher', searcher.variant);
}

/** Where a node's move was chosen, with the history that the draw rules need. */
export function startOf(node: TreeNode): Game | Position {
  if (followsSetup(node)) return node.before!;
  const game = node.parent!.toGame({ draws: 'claimed' });
  // Players may go on past a draw that needs no claim.
  return game.outcome ? game.position : game;
}
