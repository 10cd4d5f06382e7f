import { createBoard } from '../board/board.js';
import { builtIn } from './built-in.js';
import { canadian } from './canadian.js';

/** Sri Lankan draughts: the Canadian game in a mirror. */
export const srilankan = /* @__PURE__ */ builtIn({ twoPointWin: true }, () => ({
  ...canadian,
  id: 'srilankan',
  name: 'Sri Lankan draughts',
  board: createBoard({ width: 12, height: 12, played: 'other-color' }),
}));
