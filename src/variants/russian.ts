import { builtIn } from './built-in.js';
import { brazilian } from './brazilian.js';

/** Russian draughts: a free choice of capture, and a man crowned in mid-capture goes on as a king. */
export const russian = /* @__PURE__ */ builtIn({ gameType: 25, separator: ':' }, () => ({
  ...brazilian,
  id: 'russian',
  name: 'Russian draughts',
  capture: { ...brazilian.capture, precedence: [] },
  promotion: { duringCapture: 'continues-as-king' },
}));
