import { english, Game, Position } from '../../core/index.js';
import { createDeck, type Deck, withMoves } from './deck.js';

// The procedure is the American Checker Federation's. The numbers and the list of lost ballots are
// Ed Gilbert's, as pydraughts carries them.

/** Each is the man removed, and the first move. */
const BLACK = [
  '11 8-11',
  '10 7-10',
  '10 6-10',
  '9 5-9',
  '12 9-13',
  '11 9-13',
  '10 9-13',
  '8 9-13',
  '7 9-13',
  '6 9-13',
  '5 9-13',
  '12 10-14',
  '12 9-14',
  '11 10-14',
  '11 9-14',
  '9 10-14',
  '8 10-14',
  '7 10-14',
  '6 10-14',
  '5 10-14',
  '8 9-14',
  '7 9-14',
  '6 9-14',
  '5 9-14',
  '12 11-15',
  '12 10-15',
  '10 11-15',
  '9 11-15',
  '8 11-15',
  '7 11-15',
  '6 11-15',
  '5 11-15',
  '9 10-15',
  '8 10-15',
  '7 10-15',
  '6 10-15',
  '5 10-15',
  '11 12-16',
  '10 12-16',
  '9 12-16',
  '8 12-16',
  '7 12-16',
  '6 12-16',
  '5 12-16',
  '10 11-16',
  '9 11-16',
  '8 11-16',
  '7 11-16',
  '6 11-16',
  '5 11-16',
];
/** Likewise, and then Black's set-ups, counted from 1, with which the ballot is lost. */
const WHITE = [
  '28 24-19 25 26 28 29 30 34',
  '28 24-20 42',
  '28 23-18',
  '28 23-19',
  '28 22-17 18 19',
  '28 22-18',
  '28 21-17 5 12 13 14 15 16 17 18 19 20 21 22 23 24 25 29 30 32 35',
  '24 28-24 25 29',
  '27 24-19 25 26 28 32 33 34',
  '27 24-20 25 28 32 33 34 37 40 42 44 46 50',
  '27 23-18 12 13 14 15 16 17 20 21 22 23 24',
  '27 23-19 3 4 13 25 38 39 40 41 42 43 44 45 46 47 50',
  '27 22-17 19 25 26 33 37 39 40 44',
  '27 22-18',
  '27 21-17 5 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 39 40 44',
  '23 27-23 26 37 39 40 44',
  '26 24-19',
  '26 24-20 13 25 28 29 32 46 50',
  '26 23-18 4 13 15 21 24 25 40',
  '26 23-19 4 12 13 25 26 38 40 41 43 44 46 47 50',
  '26 22-17 25 29 32 44 50',
  '26 22-18',
  '26 21-17 1 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 31 32 38 44',
  '22 26-22 13 25 29',
  '25 24-19',
  '25 24-20 42',
  '25 23-18',
  '25 23-19',
  '25 22-17',
  '25 22-18 25 26 29 42',
  '25 21-17 12 13 14 15 16 17 18 19 20 21 22 23 24',
  '22 25-22 42',
  '24 23-18',
  '24 23-19',
  '23 24-20',
  '24 22-17 18 19',
  '24 22-18',
  '22 24-19',
  '22 24-20 42',
  '24 21-17 5 12 13 14 15 16 17 18 19 20 21 22 23 24 25',
  '21 24-19 9 18',
  '21 24-20 42',
  '23 22-17',
  '22 23-18',
  '22 23-19',
  '23 21-17 5 12 13 14 15 16 17 18 19 20 21 22 23 24 25',
  '21 23-18 9',
  '21 23-19 18',
  '22 21-17 12 13 14 15 16 17 18 19 20 21 22 23 24 36',
  '21 22-18 9 10 18 19 22 42 48',
];

/** The eleven-man ballot of English draughts: 2,253 of its 2,500 positions. */
export const elevenMan: Deck = /* @__PURE__ */ createDeck('eleven-man', english, () =>
  WHITE.flatMap((white, row) =>
    BLACK.map((black, column) => {
      const [blackMan, first] = black.split(' ');
      const [whiteMan, reply, ...lostWith] = white.split(' ');
      return {
        number: BLACK.length * row + column + 1,
        barred: lostWith.includes(String(column + 1)),
        start(options) {
          const position = Position.initial(english)
            .with(blackMan!, undefined)
            .with(whiteMan!, undefined);
          return withMoves(new Game(english, { ...options, position }), [first!, reply!]);
        },
      };
    }),
  ),
);
