import { english, Game } from '../../core/index.js';
import { createDeck, type Deck, withMoves } from './deck.js';

// The numbers and exclusions are those of pydraughts; no federation's were found.
const FIRST_MOVES = ['9-13', '9-14', '10-14', '10-15', '11-15', '11-16', '12-16'];
const REPLIES = ['21-17', '22-17', '22-18', '23-18', '23-19', '24-19', '24-20'];
/** Two give a man away at once, and four are barred by tradition. */
const BARRED = [8, 11, 15, 18, 40, 47];

/** The traditional two-move deck of English draughts: 43 of the 49 pairs of first moves. */
export const twoMove: Deck = /* @__PURE__ */ createDeck('two-move', english, () =>
  FIRST_MOVES.flatMap((first) => REPLIES.map((reply) => [first, reply])).map((moves, index) => ({
    number: index + 1,
    barred: BARRED.includes(index + 1),
    start: (options) => withMoves(new Game(english, options), moves),
  })),
);
