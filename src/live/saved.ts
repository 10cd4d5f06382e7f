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
  /** The version, if take-backs have made it more than the number of later moves. */
  readonly version?: number;
  /** Set while the game is paused. Its clocks then stand as they did at `changedAt`. */
  readonly paused?: boolean;
  /** With a clock: the milliseconds that each later move took, or 0 if it was untimed. */
  readonly turns?: readonly number[];
  /** The milliseconds that each side was given, by the index of the turn during which it was. */
  readonly gifts?: Readonly<Record<number, Readonly<Partial<Record<Color, number>>>>>;
  /** With a clock: when this turn began, moved on by the length of any pause in it. */
  readonly turnStarted?: number;
  /** When the game last changed, if that was later. */
  readonly changedAt?: number;
  /** The offer that stands. */
  readonly offer?: Offer;
  /** With `pliesBetweenOffers`: the ply of each side's last offer. */
  readonly offeredAt?: Readonly<Partial<Record<Color, number>>>;
}

export function saveState(state: LiveState): SavedLiveGame {
  const { game, settings, firstPly, version, isPaused, clock, offer, offeredAt } = state;
  const gifts = Object.entries(clock?.gifts ?? {}).map(
    ([turn, given]) => [turn, { ...given }] as const,
  );
  return {
    format: LIVE_FORMAT,
    game: game.toJSON(),
    ...optionsOf(settings),
    ...(firstPly > 0 && { firstPly }),
    ...(version > game.ply - firstPly && { version }),
    ...(isPaused && { paused: true }),
    ...(clock && {
      turns: [...clock.turns],
      ...(gifts.length > 0 && { gifts: Object.fromEntries(gifts) }),
      ...(clock.turnStarted > -Infinity && { turnStarted: clock.turnStarted }),
      ...(clock.changedAt > clock.turnStarted && { changedAt: clock.changedAt }),
    }),
    ...(offer && { offer: { ...offer } }),
    ...(Object.keys(offeredAt).length > 0 && { offeredAt: { ...offeredAt } }),
  };
}
