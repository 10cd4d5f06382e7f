import { createBoard } from '../board/board.js';
import { noProgress } from '../rules/draws/counts.js';
import { repetition } from '../rules/draws/repetition.js';
import { withKing } from '../rules/precedence.js';
import { builtIn } from './built-in.js';
import { english } from './english.js';

/** Czech draughts: flying kings, men capture forwards only, and a king captures before a man. */
export const czech = /* @__PURE__ */ builtIn({ gameType: 29 }, () => ({
  ...english,
  id: 'czech',
  name: 'Czech draughts',
  board: createBoard({ width: 8, height: 8, notation: 'algebraic' }),
  firstPlayer: 'white',
  movement: { ...english.movement, flyingKings: true },
  capture: { ...english.capture, precedence: [withKing] },
  draws: [repetition(3), noProgress({ plies: 30 })],
}));
