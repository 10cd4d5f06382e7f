import type { Color, SavedGame } from '../core/index.js';
import type { Offer } from './actions.js';
import { type LiveOptions, optionsOf } from './settings.js';
import type { LiveState } from './state.js';

export const LIVE_FORMAT = 1;

/** A live game as JSON, with its options. Fields that hold their default are left out. */
export interface SavedLiveGame extends LiveOptions {
  /** The version of the format. */
  readonly format: number;
  /** The game, which `gameFromJSON` also loads. */
  readonly game: SavedGame;
  /** How many of its moves the game came with. */
  readonly firstPly?: number;
  /** With a clock: the milliseconds that each later move took, or 0 if it was untimed. */
  readonly turns?: readonly number[];
  /** With a clock: when the last move or take-back was made, or else when the clocks start. */
  readonly turnStarted?: number;
  /** When the game last changed, if that was later. */
  readonly changedAt?: number;
  /** The offer that stands. */
  readonly offer?: Offer;
  /** With `pliesBetweenOffers`: the ply of each side's last offer. */
  readonly offeredAt?: Readonly<Partial<Record<Color, number>>>;
}

export function saveState(state: LiveState): SavedLiveGame {
  const { game, settings, firstPly, clock, offer, offeredAt } = state;
  return {
    format: LIVE_FORMAT,
    game: game.toJSON(),
    ...optionsOf(settings),
    ...(firstPly > 0 && { firstPly }),
    ...(clock && {
      turns: [...clock.turns],
      ...(clock.turnStarted > -Infinity && { turnStarted: clock.turnStarted }),
      ...(clock.changedAt > clock.turnStarted && { changedAt: clock.changedAt }),
    }),
    ...(offer && { offer: { ...offer } }),
    ...(Object.keys(offeredAt).length > 0 && { offeredAt: { ...offeredAt } }),
  };
}
