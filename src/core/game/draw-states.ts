import { mustBe } from '../../plumbing/checks.js';
import { shortcuts } from '../rules/draws/shortcuts.js';
import type { DrawRule } from '../rules/variant.js';
import { Game } from './game.js';

/** @internal Where one draw rule stands in a game. */
export interface DrawState {
  /** The rule. */
  readonly rule: DrawRule;
  /** Its state, to pass to the rule's `next`. */
  readonly state: unknown;
  /**
   * What the rule depends on. A `count` goes by whether a move captures, crowns or is a man's, and
   * by the state that `start` gives the position after it. A `position` rule has no memory. Nothing
   * is known of a rule of your `own`, or of a changed copy of a stock rule.
   */
  readonly kind: 'count' | 'position' | 'repetition' | 'own';
  /** For `repetition`: how often a position must occur. */
  readonly times?: number;
}

/** @internal Where each of the variant's draw rules stands. */
export function drawStatesOf(game: Game): DrawState[] {
  if (!(game instanceof Game)) throw mustBe('The game', 'a Game', game);
  return game.variant.draws.map((rule, index) => {
    const shortcut = shortcuts.get(rule);
    return {
      rule,
      state: game.moment.drawStates[index],
      kind: shortcut?.kind ?? 'own',
      ...(shortcut?.kind === 'repetition' && { times: shortcut.times }),
    };
  });
}
