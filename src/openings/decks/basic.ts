import { brazilian, russian } from '../../core/index.js';
import { openingsOn } from './cards.js';
import { createDeck, type Deck } from './deck.js';

const CARDS = [
  'c3d4 b6a5 d4c5,e3f4 d6c5 f2e3,g3h4 h6g5,g3f4 d6e5,e3d4 f6g5 f2e3,c3b4 d6e5,g3h4 f6g5,g3f4 b6c5 c3d4,a3b4 h6g5 b4a5,g3h4 h6g5 c3b4',
  'g3h4 b6a5 h2g3,c3d4 h6g5 g3h4,e3f4 f6g5 c3b4,e3f4 f6e5 a3b4,a3b4 f6e5 b4a5,g3f4 b6c5,a3b4 h6g5 g3f4,e3d4 f6e5,g3h4 d6c5 c3b4,g3f4 b6a5 c3d4',
  'c3d4 f6g5 d4c5,g3h4 d6c5 f2g3,g3f4 f6e5 h2g3,c3b4 h6g5,a3b4 d6e5,g3h4 d6e5 c3b4,e3f4 b6a5,c3b4 f6g5,g3h4 b6c5 f2g3,e3f4 d6c5 d2e3',
  'c3b4 f6e5 d2c3,g3h4 b6c5 c3d4,a3b4 f6g5 b4c5,c3d4 d6c5 g3h4,a3b4 f6e5 g3h4,g3h4 b6a5,a3b4 f6e5 b4c5,e3f4 f6e5 d2e3,a3b4 b6a5 g3h4,g3h4 d6e5 f2g3',
  'g3f4 f6g5,g3h4 b6c5,a3b4 b6a5 b2a3,a3b4 d6e5 b4a5,c3d4 h6g5,c3d4 f6g5,-,g3h4 h6g5 f2g3,a3b4 f6g5 b2a3,g3h4 b6a5 f2g3',
  'c3b4 b6c5,g3f4 b6a5 h2g3,c3b4 b6a5 d2c3,e3d4 f6g5,e3f4 d6c5 c3b4,c3d4 d6e5 b2c3,e3f4 f6g5,a3b4 d6e5 g3h4,e3d4 d6e5 a3b4,c3b4 f6e5 b2c3',
  'c3d4 f6g5 b2c3,c3d4 f6e5,c3d4 h6g5 b2c3,e3f4 b6c5,g3h4,c3b4 d6c5,c3b4 f6e5 b4c5,e3d4 f6g5 d2e3,e3d4 h6g5,e3d4 d6c5 f2e3',
  'a3b4 f6g5,c3d4 d6e5,c3b4 f6g5 d2c3,e3f4 f6e5 f2e3,e3d4 d6c5 d2e3,e3f4 b6c5 d2e3,e3d4 b6c5,c3d4 d6c5,c3b4 b6c5 b4a5,g3f4 f6g5 c3b4',
  'a3b4 f6e5,e3f4 f6e5 c3b4,a3b4 f6g5 b4a5,c3b4 b6c5 d2c3,e3d4 d6c5,a3b4 b6c5 b4a5,g3f4 f6e5,g3f4 b6c5 f2g3,g3h4 d6c5,g3f4 b6c5 h2g3',
  'c3d4 b6a5,g3f4,c3b4 f6e5,c3d4 d6e5 g3f4,e3d4 h6g5 g3h4,g3f4 b6a5,c3d4 h6g5 g3f4,c3b4 d6e5 e3f4,g3h4 b6c5 c3b4,c3d4 b6c5',
  'e3f4 b6a5 f2e3,e3f4 d6e5,e3d4 b6a5 a3b4,c3b4 h6g5 b4a5,a3b4 h6g5 b2a3,a3b4 h6g5 g3h4,e3d4 b6a5 d4c5,a3b4 b6a5,e3f4 b6a5 c3d4,e3f4',
  'g3h4 f6e5 e3d4,g3f4 b6a5 c3b4,a3b4 h6g5,a3b4 b6c5,c3d4,c3b4 f6g5 g3h4,g3h4 d6c5 h2g3,c3d4 b6a5 b2c3,c3b4 d6e5 d2c3,a3b4 h6g5 b4c5',
  'e3d4,e3f4 b6c5 c3b4,g3f4 d6c5,g3f4 f6g5 c3d4,e3f4 f6e5,c3b4 f6e5 b4a5,e3d4 b6a5,c3b4 b6a5,g3h4 h6g5 h2g3,g3h4 d6e5 h2g3',
  'g3f4 d6c5 c3b4,a3b4,c3d4 d6e5 d2c3,e3d4 f6g5 c3b4,c3b4 d6e5 b2c3,g3f4 d6c5 c3d4,e3d4 d6e5,g3h4 b6c5 h2g3,e3f4 d6c5,g3f4 b6c5 c3b4',
  'a3b4 d6c5,g3h4 f6e5,c3b4 d6e5 b4a5,e3d4 f6g5 g3h4,g3h4 d6e5,e3d4 d6e5 g3h4,c3b4,c3b4 b6c5 b2c3,c3b4 h6g5 g3f4,g3h4 f6e5 c3b4',
];

/** The IDF's basic positions for Russian draughts: 150 openings. */
export const russianBasic: Deck = /* @__PURE__ */ createDeck('russian-basic', russian, () =>
  openingsOn(CARDS, russian),
);

/** The IDF's basic positions for Brazilian draughts: 150 openings. */
export const brazilianBasic: Deck = /* @__PURE__ */ createDeck('brazilian-basic', brazilian, () =>
  openingsOn(CARDS, brazilian),
);
