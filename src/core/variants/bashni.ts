import { columns } from '../movegen/columns/kernel.js';
import { noProgress } from '../rules/draws/counts.js';
import { repetition } from '../rules/draws/repetition.js';
import { builtIn } from './built-in.js';
import { russianPlay } from './russian.js';

/** Bashni: Russian draughts in which each victim goes under its captor. */
export const bashni = /* @__PURE__ */ builtIn({ separator: ':' }, () => ({
  id: 'bashni',
  name: 'Bashni',
  ...russianPlay(),
  // No reading lets a piece jump straight back, not even with `removal: 'immediate'`.
  capture: { ...russianPlay().capture, mayReverse: false },
  stacking: columns,
  draws: [repetition(3), noProgress({ plies: 30 })],
}));
