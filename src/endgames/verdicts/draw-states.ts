import { type DrawRule, type Game, GameCursor } from '../../core/index.js';

/** Where one draw rule stands in a game. */
export interface DrawState {
  readonly rule: DrawRule;
  /** To pass to the rule's `next`. */
  readonly state: unknown;
  /**
   * What the rule depends on. A `count` goes by whether a move captures, crowns or is a man's, and
   * by the state that `start` gives the position after it. A `position` rule has no memory. Nothing
   * is known of a rule of the user's `own`, or of a changed copy of a stock rule.
   */
  readonly kind: 'count' | 'position' | 'repetition' | 'own';
  /** For `repetition`: how often a position must occur. */
  readonly times?: number;
}

export function drawStatesOf(game: Game): DrawState[] {
  const { line } = new GameCursor(game);
  const { drawStates } = line.momentAt(0);
  return game.variant.draws.map((rule, index) => {
    const shortcut = line.shortcuts[index];
    return {
      rule,
      state: drawStates[index],
      kind: shortcut?.kind ?? 'own',
      ...(shortcut?.kind === 'repetition' && { times: shortcut.times }),
    };
  });
}
