import { DraughtsError } from '../../plumbing/errors.js';
import { Position } from '../position/position.js';
import type { Variant } from '../rules/variant.js';
import { WIN_RULES } from '../rules/wins.js';
import { DEAD_POSITIONS } from './stock-rules.js';

/**
 * Refuses a variant whose game is over before the first move. It runs no function of the user's
 * own, since one may refer to the variant that is still being made.
 */
export function checkStart(variant: Variant): void {
  const { wins, draws, restrictions, firstPlayer } = variant;
  const start = Position.initial(restrictions ? { ...variant, restrictions: undefined } : variant);
  if (!start.canMove(firstPlayer)) refuse(`${firstPlayer} has no move`);
  for (const [name, rule] of Object.entries(WIN_RULES)) {
    if (wins.includes(rule) && rule(start)) refuse(`the win rule ${name} is met`);
  }
  for (const [name, rule] of Object.entries(DEAD_POSITIONS)) {
    if (draws.includes(rule) && rule.isMet(rule.start(start, 0), start)) {
      refuse(`the draw rule ${name} is met`);
    }
  }
}

function refuse(cause: string): never {
  throw new DraughtsError(
    'invalid-variant',
    `layout ends the game before its first move: ${cause}`,
  );
}
