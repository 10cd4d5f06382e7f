import { createBoard } from '../board/board.js';
import { noProgress } from '../rules/draws/counts.js';
import { repetition } from '../rules/draws/repetition.js';
import { earliestKings, mostKings, mostPieces, withKing } from '../rules/precedence.js';
import { builtIn } from './built-in.js';
import { english } from './english.js';

/** Italian draughts: short kings that no man may take, and four tests of precedence. */
export const italian = /* @__PURE__ */ builtIn({ gameType: 22 }, () => ({
  ...english,
  id: 'italian',
  name: 'Italian draughts',
  board: createBoard({ width: 8, height: 8, played: 'other-color' }),
  firstPlayer: 'white',
  capture: {
    ...english.capture,
    menCaptureKings: false, // FID 5.3(b)
    precedence: [mostPieces, withKing, mostKings, earliestKings], // FID 6.6 to 6.9
  },
  draws: [repetition(4), noProgress({ plies: 80 })], // FID 9.3 and 10.4
}));
