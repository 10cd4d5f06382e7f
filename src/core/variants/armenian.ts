import { ALL_DIRECTIONS, FORWARD_AND_SIDEWAYS, FORWARD_DIAGONALS } from '../board/directions.js';
import { repetition } from '../rules/draws/repetition.js';
import { builtIn } from './built-in.js';
import { turkish } from './turkish.js';

/** Armenian draughts: the Turkish game, with diagonal moves but no diagonal captures. */
export const armenian = /* @__PURE__ */ builtIn({}, () => ({
  ...turkish,
  id: 'armenian',
  name: 'Armenian draughts',
  movement: {
    man: [...FORWARD_AND_SIDEWAYS, ...FORWARD_DIAGONALS],
    king: ALL_DIRECTIONS,
    flyingKings: true,
  },
  promotion: { duringCapture: 'continues-as-king' },
  draws: [repetition(3)],
}));
