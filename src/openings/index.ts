export { type BookMove, OpeningBook, type PickOptions } from './book/book.js';
export { brazilianBasic, russianBasic } from './decks/basic.js';
export type { Deck, Opening, StartOptions } from './decks/deck.js';
export { elevenMan } from './decks/eleven-man.js';
export { brazilianFmjd, russianFmjd } from './decks/fmjd.js';
export { brazilianIdf, russianIdf } from './decks/idf.js';
export { type DeckName, getDeck } from './decks/lookup.js';
export { threeMove } from './decks/three-move.js';
export { twoMove } from './decks/two-move.js';
