import { createBoard } from '../board/board.js';
import { columns } from '../movegen/columns/kernel.js';
import { noProgress } from '../rules/draws/counts.js';
import { repetition } from '../rules/draws/repetition.js';
import { builtIn } from './built-in.js';
import { english } from './english.js';

/** Lasca, by Emanuel Lasker: the English moves on 7×7, and each victim goes under its captor. */
export const lasca = /* @__PURE__ */ builtIn({}, () => ({
  ...english,
  id: 'lasca',
  name: 'Lasca',
  // Lasker's own numbers.
  board: createBoard({ width: 7, height: 7, numberedFrom: 'bottom-left', notation: 'algebraic' }),
  firstPlayer: 'white',
  capture: { ...english.capture, mayReverse: false },
  stacking: columns,
  draws: [repetition(3), noProgress({ plies: 100 })],
}));
