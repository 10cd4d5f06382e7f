import { createBoard } from '../board/board.js';
import { longDiagonalLimit } from '../rules/draws/endings.js';
import { section64Draws } from '../rules/draws/rulebooks.js';
import { builtIn } from './built-in.js';
import { international } from './international.js';

/** Brazilian draughts: the international rules on 8×8. */
export const brazilian = /* @__PURE__ */ builtIn({ gameType: 26 }, () => ({
  ...international,
  id: 'brazilian',
  name: 'Brazilian draughts',
  board: createBoard({ width: 8, height: 8, notation: 'algebraic' }),
  layout: { rows: 3 },
  draws: [...section64Draws(), longDiagonalLimit()],
}));
