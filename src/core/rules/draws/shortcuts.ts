import type { BoardView, DrawRule } from '../variant.js';

/** What is known of a stock rule without running it, so that a cursor seldom has to. */
export type Shortcut =
  /**
   * It is met only when its count runs out, which takes a ply a time from `plies`; and only if kings
   * made all those moves, or a side is down to `pieces`.
   */
  | { readonly kind: 'count'; readonly plies: number; readonly pieces: number }
  /** It is met only when a position occurs so often. */
  | { readonly kind: 'repetition'; readonly times: number }
  /** It is met only in positions that pass the test. */
  | { readonly kind: 'position'; readonly mayBeMet: (position: BoardView) => boolean };

/** Goes by identity, since a changed copy of a stock rule promises nothing. */
export const shortcuts = /* @__PURE__ */ new WeakMap<DrawRule, Shortcut>();

export function withShortcut<Rule extends DrawRule>(shortcut: Shortcut, rule: Rule): Rule {
  shortcuts.set(rule, shortcut);
  return rule;
}
