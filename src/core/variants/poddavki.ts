import { selfCannotMove } from '../rules/wins.js';
import { builtIn } from './built-in.js';
import { russian } from './russian.js';

/** Poddavki: the Russian moves, but the side left without a move wins. */
export const poddavki = /* @__PURE__ */ builtIn({ separator: ':' }, () => ({
  ...russian,
  id: 'poddavki',
  name: 'Poddavki',
  wins: [selfCannotMove],
}));
