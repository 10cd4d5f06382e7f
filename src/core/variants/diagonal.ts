import { builtIn } from './built-in.js';
import { russian } from './russian.js';

/** Diagonal draughts: the Russian rules, with the sides drawn up across the long diagonal. */
export const diagonal = /* @__PURE__ */ builtIn({ separator: ':' }, () => ({
  ...russian,
  id: 'diagonal',
  name: 'Diagonal draughts',
  layout: {
    white: 'c1 e1 g1 d2 f2 h2 e3 g3 f4 h4 g5 h6'.split(' '),
    black: 'a3 b4 a5 c5 b6 d6 a7 c7 e7 b8 d8 f8'.split(' '),
  },
}));
