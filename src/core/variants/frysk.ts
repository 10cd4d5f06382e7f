import { builtIn } from './built-in.js';
import { frisian } from './frisian.js';

/** Frysk!: Frisian draughts with five men each. */
export const frysk = /* @__PURE__ */ builtIn({ gameType: 97 }, () => ({
  ...frisian,
  id: 'frysk',
  name: 'Frysk!',
  layout: { rows: 1 },
}));
