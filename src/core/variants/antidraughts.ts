import { repetition } from '../rules/draws/repetition.js';
import { selfCannotMove } from '../rules/wins.js';
import { builtIn } from './built-in.js';
import { international } from './international.js';

/** Antidraughts: the international moves, but the side left without a move wins. */
export const antidraughts = /* @__PURE__ */ builtIn({ gameType: 98 }, () => ({
  ...international,
  id: 'antidraughts',
  name: 'Antidraughts',
  wins: [selfCannotMove],
  draws: [repetition(3)],
}));
