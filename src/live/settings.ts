import { MAX_SECONDS, readTimeControl, type TimeControl } from '../common/time-control.js';
import type { Color } from '../core/index.js';
import {
  checkChoice,
  checkFields,
  checkInteger,
  checkList,
  isRecord,
  mustBe,
} from '../plumbing/checks.js';
import type { ErrorCode } from '../plumbing/errors.js';
import { type Offer, OFFER_TYPES } from './actions.js';

/** How a live game is played. Times are in milliseconds, except within a time control. */
export interface LiveOptions {
  /**
   * A PDN time control, in seconds: `'180+2'`, `'40/7200:3600'`, `'*60'`; or one for each side. With
   * `'-'`, the default, or `'?'`, there is no clock.
   */
  readonly timeControl?: string | Readonly<Record<Color, string>> | undefined;
  /** How long a clock waits in each turn before it runs. The default is 0. */
  readonly delay?: number | undefined;
  /** How much of each turn is given back for the network. The flag waits as long. The default is 0. */
  readonly lag?: number | undefined;
  /** Once both sides have moved (the default), once one has, or at a given time. */
  readonly clocksStart?: 'both-moved' | 'first-move' | number | undefined;
  /**
   * What running out of time means. `lone-king-draws` is a loss unless the other side has only a king;
   * in a giveaway game it is always a loss.
   */
  readonly flagFall?: 'loss' | 'draw' | 'lone-king-draws' | 'ignored' | undefined;
  /** Which offers may be made: all (the default), none, or those listed. */
  readonly offers?: boolean | readonly Offer['type'][] | undefined;
  /** How many plies must pass before a side makes another offer. The default is 0. */
  readonly pliesBetweenOffers?: number | undefined;
  /** The game's `ply` from which a draw may be offered. A claim is open before that. The default is 0. */
  readonly drawOffersFrom?: number | undefined;
}

/** The options, checked and with their defaults. */
export interface Settings {
  readonly controls: Readonly<Record<Color, TimeControl>>;
  readonly delay: number;
  readonly lag: number;
  readonly clocksStart: NonNullable<LiveOptions['clocksStart']>;
  readonly flagFall: NonNullable<LiveOptions['flagFall']>;
  readonly offers: readonly Offer['type'][];
  readonly pliesBetweenOffers: number;
  readonly drawOffersFrom: number;
}

export const OPTION_NAMES: readonly (keyof LiveOptions)[] = [
  'timeControl',
  'delay',
  'lag',
  'clocksStart',
  'flagFall',
  'offers',
  'pliesBetweenOffers',
  'drawOffersFrom',
];
const FLAG_FALLS = ['loss', 'draw', 'lone-king-draws', 'ignored'] as const;
/** The range of a `Date`, which leaves room to add a clock's time exactly. */
const MAX_INSTANT = 8.64e15;

/** Drops any fraction of a millisecond, so that all sums are exact. */
export function checkInstant(place: string, value: unknown, code?: ErrorCode): number {
  if (typeof value === 'number' && Math.abs(value) <= MAX_INSTANT) return Math.floor(value);
  throw mustBe(place, 'a time in milliseconds, as from Date.now()', value, code);
}

export function readSettings(
  place: string,
  options: Record<string, unknown>,
  code?: ErrorCode,
): Settings {
  const { timeControl = '-', delay = 0, lag = 0, clocksStart = 'both-moved' } = options;
  const { flagFall = 'loss', offers = true, pliesBetweenOffers: plies = 0 } = options;
  const { drawOffersFrom = 0 } = options;
  return {
    controls: readControls(`${place}.timeControl`, timeControl, code),
    delay: checkInteger(`${place}.delay`, delay, [0, 1000 * MAX_SECONDS], code),
    lag: checkInteger(`${place}.lag`, lag, [0, 1000 * MAX_SECONDS], code),
    clocksStart: readStart(`${place}.clocksStart`, clocksStart, code),
    flagFall: checkChoice(`${place}.flagFall`, flagFall, FLAG_FALLS, code),
    offers: readOffers(`${place}.offers`, offers, code),
    pliesBetweenOffers: checkInteger(`${place}.pliesBetweenOffers`, plies, [0, Infinity], code),
    drawOffersFrom: checkInteger(`${place}.drawOffersFrom`, drawOffersFrom, [0, Infinity], code),
  };
}

function readControls(place: string, value: unknown, code?: ErrorCode): Settings['controls'] {
  if (!isRecord(value)) {
    const control = readTimeControl(place, value, code);
    return { white: control, black: control };
  }
  const { white, black } = checkFields(place, value, ['white', 'black'], code);
  return {
    white: readTimeControl(`${place}.white`, white, code),
    black: readTimeControl(`${place}.black`, black, code),
  };
}

function readStart(place: string, value: unknown, code?: ErrorCode): Settings['clocksStart'] {
  if (value === 'both-moved' || value === 'first-move') return value;
  if (typeof value === 'number') return checkInstant(place, value, code);
  throw mustBe(place, '"both-moved", "first-move" or a time in milliseconds', value, code);
}

function readOffers(place: string, value: unknown, code?: ErrorCode): Settings['offers'] {
  if (typeof value === 'boolean') return value ? OFFER_TYPES : [];
  if (!Array.isArray(value)) throw mustBe(place, 'true, false or an array', value, code);
  const listed = checkList(place, value, (at, type) => checkChoice(at, type, OFFER_TYPES, code));
  return OFFER_TYPES.filter((type) => listed.includes(type));
}

/** The options that give these settings, less those that hold their default. */
export function optionsOf(settings: Settings): LiveOptions {
  const { controls, delay, lag, clocksStart, flagFall } = settings;
  const { offers, pliesBetweenOffers, drawOffersFrom } = settings;
  const [white, black] = [controls.white.text, controls.black.text];
  return {
    ...(white === black
      ? white !== '-' && { timeControl: white }
      : { timeControl: { white, black } }),
    ...(delay > 0 && { delay }),
    ...(lag > 0 && { lag }),
    ...(clocksStart !== 'both-moved' && { clocksStart }),
    ...(flagFall !== 'loss' && { flagFall }),
    ...(offers.length < OFFER_TYPES.length && { offers: [...offers] }),
    ...(pliesBetweenOffers > 0 && { pliesBetweenOffers }),
    ...(drawOffersFrom > 0 && { drawOffersFrom }),
  };
}
