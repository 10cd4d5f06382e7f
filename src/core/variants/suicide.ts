import { selfCannotMove } from '../rules/wins.js';
import { builtIn } from './built-in.js';
import { english } from './english.js';

/** Suicide checkers, or English giveaway: the side left without a move wins. */
export const suicide = /* @__PURE__ */ builtIn({}, () => ({
  ...english,
  id: 'suicide',
  name: 'Suicide checkers',
  wins: [selfCannotMove],
}));
