import { noProgress } from '../rules/draws/counts.js';
import { repetition } from '../rules/draws/repetition.js';
import { builtIn } from './built-in.js';
import { thai } from './thai.js';

/** Thai draughts by the Thailand Chess Association's rules of 2025: White starts, and a count draws. */
export const thaiAssociation = /* @__PURE__ */ builtIn({ separator: '-' }, () => ({
  ...thai,
  id: 'thai-association',
  name: 'Thai Association draughts',
  firstPlayer: 'white', // Articles 1 and 4
  draws: [repetition(3), noProgress({ plies: 32 })], // Articles 14 and 16
}));
