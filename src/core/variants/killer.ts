import { noProgress } from '../rules/draws/counts.js';
import { repetition } from '../rules/draws/repetition.js';
import { builtIn } from './built-in.js';
import { international } from './international.js';

/** Killer draughts: as international, but a capture that ends on a king stops directly behind it. */
export const killer = /* @__PURE__ */ builtIn({}, () => ({
  ...international,
  id: 'killer',
  name: 'Killer draughts',
  capture: { ...international.capture, kingLanding: 'behind-last-king' },
  // Two kings beat one here, so the endings have no limit of their own.
  draws: [repetition(3), noProgress({ plies: 50 })],
}));
