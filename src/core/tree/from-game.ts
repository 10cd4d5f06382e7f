import { mustBe } from '../../plumbing/checks.js';
import { Game } from '../game/game.js';
import { tagsWithState } from '../game/state-tags.js';
import { isAborted } from '../rules/outcome.js';
import type { Variant } from '../rules/variant.js';
import { GameTree } from './tree.js';

/** A tree whose main line is a game's moves, with its tags and its result. */
export function treeFromGame<V extends Variant>(game: Game<V>): GameTree<V> {
  if (!((game as unknown) instanceof Game)) throw mustBe('The game', 'a Game', game);
  const { fen, ending = null } = game.toJSON();
  const { outcome } = game;
  const tree = new GameTree(game.variant, {
    fen,
    tags: tagsWithState(game.tags, game.draws, ending),
  });
  const winner = isAborted(outcome) ? undefined : outcome?.winner;
  // A Result tag that agrees may say more, as a plus draw does.
  if (winner !== tree.winner) tree.winner = winner;
  let node = tree.root;
  for (const { move } of game.history) node = node.addChild(move, { before: node.position });
  return tree;
}
