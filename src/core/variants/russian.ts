import { createBoard } from '../board/board.js';
import { longDiagonalLimit } from '../rules/draws/endings.js';
import { section64Draws } from '../rules/draws/rulebooks.js';
import type { Variant } from '../rules/variant.js';
import { builtIn } from './built-in.js';
import { internationalPlay } from './international.js';

/** The rules of play alone. A function, because a bundler cannot drop an unused spread. */
export function russianPlay(): Omit<Variant, 'id' | 'name' | 'board' | 'layout' | 'draws'> {
  return {
    ...internationalPlay,
    capture: { ...internationalPlay.capture, precedence: [] },
    promotion: { duringCapture: 'continues-as-king' },
  };
}

/** Russian draughts: a free choice of capture, and a man crowned in mid-capture goes on as a king. */
export const russian = /* @__PURE__ */ builtIn({ gameType: 25, separator: ':' }, () => ({
  ...russianPlay(),
  id: 'russian',
  name: 'Russian draughts',
  board: createBoard({ width: 8, height: 8, notation: 'algebraic' }),
  layout: { rows: 3 },
  draws: [...section64Draws(), longDiagonalLimit()],
}));
