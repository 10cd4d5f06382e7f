import { firstKing, opponentCannotMove } from '../rules/wins.js';
import { builtIn } from './built-in.js';
import { international } from './international.js';

/** Breakthrough: the international moves, and the first king wins. */
export const breakthrough = /* @__PURE__ */ builtIn({ gameType: 96 }, () => ({
  ...international,
  id: 'breakthrough',
  name: 'Breakthrough',
  wins: [firstKing, opponentCannotMove],
  draws: [],
}));
