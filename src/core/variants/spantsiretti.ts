import { createBoard } from '../board/board.js';
import { section64Draws } from '../rules/draws/rulebooks.js';
import { builtIn } from './built-in.js';
import { russian } from './russian.js';

/** Spantsiretti: the Russian rules on a board ten wide and eight high. */
export const spantsiretti = /* @__PURE__ */ builtIn({ gameType: 41, separator: ':' }, () => ({
  ...russian,
  id: 'spantsiretti',
  name: 'Spantsiretti draughts',
  board: createBoard({ width: 10, height: 8, notation: 'algebraic' }),
  draws: section64Draws(),
}));
