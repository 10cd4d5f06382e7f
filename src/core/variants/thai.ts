import { createBoard } from '../board/board.js';
import { repetition } from '../rules/draws/repetition.js';
import { builtIn } from './built-in.js';
import { english } from './english.js';

/** Thai draughts: eight men each, and a flying king that lands directly behind its victim. */
export const thai = /* @__PURE__ */ builtIn({ gameType: 31, separator: '-' }, () => ({
  ...english,
  id: 'thai',
  name: 'Thai draughts',
  board: createBoard({ width: 8, height: 8, numberedFrom: 'bottom-right' }),
  layout: { rows: 2 },
  movement: { ...english.movement, flyingKings: true },
  capture: { ...english.capture, removal: 'immediate', kingLanding: 'directly-behind' },
  draws: [repetition(3)],
}));
