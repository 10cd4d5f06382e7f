import { mustBe } from '../../plumbing/checks.js';
import { Game } from '../game/game.js';
import { optionsFor } from '../game/record.js';
import { winnerBy, winnerIn, withScore } from '../game/result-tags.js';
import type { Variant } from '../rules/variant.js';
import { GameTree } from './tree.js';

/** A tree whose main line is a game's moves, by the routes entered, with its tags and its result. */
export function treeFromGame<V extends Variant>(game: Game<V>): GameTree<V> {
  if (!((game as unknown) instanceof Game)) throw mustBe('The game', 'a Game', game);
  const { variant, outcome, history } = game;
  const record = game.toRecord();
  const winner = winnerBy(outcome);
  // A Result tag that agrees may say more, as a plus draw does.
  const agrees = winner === winnerIn(record.tags, variant);
  const tags = agrees ? record.tags : withScore(record.tags, variant, winner);
  const tree = new GameTree(variant, optionsFor({ ...record, tags }));
  let node = tree.root;
  for (const step of history) node = node.addChild(step, { before: node.position });
  tree.state.placeLoadedResult();
  return tree;
}
