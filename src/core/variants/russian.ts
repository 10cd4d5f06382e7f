import { createBoard } from '../board/board.js';
import { longDiagonalLimit } from '../rules/draws/endings.js';
import { section64Draws } from '../rules/draws/rulebooks.js';
import { builtIn } from './built-in.js';
import { internationalPlay } from './international.js';

/** All but the draws, as for international. */
export function russianPlay(): ReturnType<typeof internationalPlay> {
  const play = internationalPlay();
  return {
    ...play,
    board: createBoard({ width: 8, height: 8, notation: 'algebraic' }),
    layout: { rows: 3 },
    capture: { ...play.capture, precedence: [] },
    promotion: { duringCapture: 'continues-as-king' },
  };
}

/** Russian draughts: a free choice of capture, and a man crowned in mid-capture goes on as a king. */
export const russian = /* @__PURE__ */ builtIn({ gameType: 25, separator: ':' }, () => ({
  id: 'russian',
  name: 'Russian draughts',
  ...russianPlay(),
  draws: [...section64Draws(), longDiagonalLimit()],
}));
