import { createBoard } from '../board/board.js';
import { builtIn } from './built-in.js';
import { international } from './international.js';

/** Canadian draughts: the international rules on 12×12. */
export const canadian = /* @__PURE__ */ builtIn({ gameType: 27, twoPointWin: true }, () => ({
  ...international,
  id: 'canadian',
  name: 'Canadian draughts',
  board: createBoard({ width: 12, height: 12 }),
  layout: { rows: 5 },
}));
