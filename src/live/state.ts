import type { Color, Game, Variant } from '../core/index.js';
import type { Offer } from './actions.js';
import type { Clock } from './clock.js';
import type { Settings } from './settings.js';

/** All of a live game. */
export interface LiveState<V extends Variant = Variant> {
  readonly game: Game<V>;
  readonly settings: Settings;
  /** The moves before this ply came with the game, as a ballot's do, and are not the players' own. */
  readonly firstPly: number;
  /** How many moves and take-backs there have been. */
  version: number;
  isPaused: boolean;
  clock: Clock | undefined;
  offer: Offer | undefined;
  /** The ply of each side's last offer, kept only if offers must be some plies apart. */
  readonly offeredAt: Partial<Record<Color, number>>;
}

/** How many plies go back with this side's last move; 0 if it has made none. */
export function pliesToTakeBack({ game, firstPly }: LiveState, color: Color): number {
  const plies = game.turn === color ? 2 : 1;
  return game.ply - firstPly >= plies ? plies : 0;
}

/** Whether the last move ended the game, and not a flag, a resignation or the like. */
export function endedOnBoard(game: Game): boolean {
  return game.outcome !== null && !game.clone().reopen();
}

export function deadlineOf({ game, clock, isPaused }: LiveState): number | undefined {
  if (!clock || clock.allowance === Infinity || game.outcome || isPaused) return undefined;
  return clock.turnStarted + clock.allowance;
}
