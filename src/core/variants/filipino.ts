import { createBoard } from '../board/board.js';
import { brazilian } from './brazilian.js';
import { builtIn } from './built-in.js';

/** Filipino draughts: the Brazilian game in a mirror. */
export const filipino = /* @__PURE__ */ builtIn({}, () => ({
  ...brazilian,
  id: 'filipino',
  name: 'Filipino draughts',
  board: createBoard({ width: 8, height: 8, played: 'other-color', notation: 'algebraic' }),
}));
