import { builtIn } from './built-in.js';
import { spanish } from './spanish.js';

/** Portuguese draughts: the same game as Spanish, with a PDN game type of its own. */
export const portuguese = /* @__PURE__ */ builtIn({ gameType: 28 }, () => ({
  ...spanish,
  id: 'portuguese',
  name: 'Portuguese draughts',
}));
