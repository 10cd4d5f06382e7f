import { builtIn } from './built-in.js';
import { zamma } from './zamma.js';

/** Srand, Mauritania's national game: Zamma, with victims that leave at once. */
export const srand = /* @__PURE__ */ builtIn({}, () => ({
  ...zamma,
  id: 'srand',
  name: 'Srand',
  capture: { ...zamma.capture, removal: 'immediate' },
}));
