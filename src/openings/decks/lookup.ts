import { mustBe } from '../../plumbing/checks.js';
import { brazilianBasic, russianBasic } from './basic.js';
import type { Deck } from './deck.js';
import { elevenMan } from './eleven-man.js';
import { brazilianFmjd, russianFmjd } from './fmjd.js';
import { brazilianIdf, russianIdf } from './idf.js';
import { threeMove } from './three-move.js';
import { twoMove } from './two-move.js';

/** The name of a deck. Later releases may add more. */
export type DeckName =
  | 'three-move'
  | 'two-move'
  | 'eleven-man'
  | `${'russian' | 'brazilian'}-${'idf' | 'fmjd' | 'basic'}`;

const DECKS = [
  threeMove,
  twoMove,
  elevenMan,
  russianIdf,
  russianFmjd,
  russianBasic,
  brazilianIdf,
  brazilianFmjd,
  brazilianBasic,
];

/**
 * Finds a deck by its name. To bundle only one, import that instead.
 *
 * @example
 * ```ts
 * import { getDeck } from 'draughtskit/openings';
 *
 * getDeck('two-move').start(0).ply; // => 2
 * ```
 */
export function getDeck(name: DeckName | (string & {})): Deck {
  const deck = DECKS.find((each) => each.name === name);
  if (deck) return deck;
  throw mustBe('The deck', `one of ${DECKS.map((each) => each.name).join(', ')}`, name);
}
