import { ballots, english, gameFromBallot } from '../../core/index.js';
import { createDeck, type Deck } from './deck.js';

/** The American Checker Federation's three-move deck: 156 of its 174 numbered openings. */
export const threeMove: Deck = /* @__PURE__ */ createDeck('three-move', english, () =>
  ballots.map(({ number, barred }) => ({
    number,
    barred,
    start: (options) => gameFromBallot(number, options),
  })),
);
