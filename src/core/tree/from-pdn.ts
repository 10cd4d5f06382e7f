import { checkBoolean, checkFields } from '../../plumbing/checks.js';
import { playablePdn } from '../game/playable-pdn.js';
import { optionsFor } from '../game/record.js';
import { READ_OPTIONS } from '../pdn/record-reader.js';
import { scoreOf } from '../pdn/results.js';
import { tagFor, withTag } from '../pdn/tag-names.js';
import type { PdnChunk } from '../pdn/text/chunks.js';
import type { PdnGame, PdnOptions } from '../pdn/types.js';
import type { Position } from '../position/position.js';
import type { Variant } from '../rules/variant.js';
import { checkNoUnread, fillTree, losesMoves } from './lines.js';
import { GameTree } from './tree.js';

/** How a tree is loaded from PDN. */
export interface TreeLoadOptions<V extends Variant = Variant> extends PdnOptions {
  /** The rules, whatever the tags say. */
  readonly variant?: V | undefined;
  /** Loads a damaged game as far as it can be read, and keeps the rest of its text as a comment. */
  readonly partial?: boolean | undefined;
}

/**
 * Loads the one game in a PDN text, or a game from {@link parsePdn}, with all its variations and
 * notes. Throws `invalid-pdn` if part of the game could not be read, and on a text that holds no
 * game or several.
 */
export function treeFromPdn<V extends Variant = Variant>(
  pdn: PdnChunk | PdnGame,
  options: TreeLoadOptions<V> = {},
): GameTree<V> {
  checkFields('options', options, [...READ_OPTIONS, 'partial']);
  const { partial = false, ...readOptions } = options;
  checkBoolean('options.partial', partial);
  const game = playablePdn<V>(pdn, readOptions, (problem) => !partial && losesMoves(problem));
  const { record, comments, moves, unread, finalSetup } = game;
  if (!partial) checkNoUnread(unread);

  const { variant } = record.start.position;
  const tree = new GameTree(
    variant,
    optionsFor({ ...record, tags: tagsWithResult(game, variant) }),
  );
  tree.finalSetup = finalSetup as Position<V> | undefined;
  fillTree(tree, comments, moves);
  const last = tree.state.lastNode();
  if (unread) last.written = Object.freeze([...last.written, unread]);
  return tree;
}

/** The score may have come from the terminator, or have put the other side first. */
function tagsWithResult(
  { tags, result = '*', winner }: PdnGame,
  { firstPlayer }: Variant,
): PdnGame['tags'] {
  const score = scoreOf(firstPlayer, winner, undefined, result);
  return score === '*' && tagFor(tags, 'result') === undefined
    ? tags
    : withTag(tags, 'Result', score);
}
