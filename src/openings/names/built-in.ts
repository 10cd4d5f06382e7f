import {
  english,
  type Game,
  type GameTree,
  international,
  type PdnGame,
  russian,
  type TreeNode,
} from '../../core/index.js';
import { type NamedOpening, NameIndex, namesIn, type OpeningNames } from './names.js';
import { ENGLISH, INTERNATIONAL, RUSSIAN } from './rows.js';

let index: NameIndex | undefined;

function builtInIndex(): NameIndex {
  if (index) return index;
  index = new NameIndex();
  for (const [variant, rows] of [
    [english, ENGLISH],
    [russian, RUSSIAN],
    [international, INTERNATIONAL],
  ] as const) {
    for (const [name, moves, native] of rows) index.add({ variant, name, native, moves });
  }
  return index;
}

/** The traditional names of English, Russian and international openings. */
export const openingNames: OpeningNames = /* @__PURE__ */ namesIn(builtInIndex);

/**
 * The last named position of a game, of a tree's main line, or of the line up to a node. A name goes
 * by position, so the order of the moves does not matter.
 *
 * @example
 * ```ts
 * import { gameFromBallot } from 'draughtskit';
 * import { openingOf } from 'draughtskit/openings';
 *
 * openingOf(gameFromBallot(6))?.name; // => 'Inferno'
 * ```
 */
export function openingOf(game: Game | GameTree | TreeNode | PdnGame): NamedOpening | undefined {
  return openingNames.openingOf(game);
}
