import { checkString, mustBe } from '../plumbing/checks.js';
import { DraughtsError, type ErrorCode } from '../plumbing/errors.js';
import { lastOf } from '../plumbing/lists.js';
import { show } from '../plumbing/text.js';

/** One period of a time control. Times are in milliseconds. */
export interface Period {
  /** `Infinity` for the rest of the game. */
  readonly moves: number;
  readonly time: number;
  readonly increment: number;
  readonly isHourglass: boolean;
}

/** One side's time control. */
export interface TimeControl {
  /** As PDN writes it. */
  readonly text: string;
  /** The time at the start: `Infinity` with no clock. */
  readonly time: number;
  /** The last one repeats, if it is counted. */
  readonly periods: readonly Period[];
}

export const MAX_SECONDS = 365 * 24 * 3600;
const MAX_LENGTH = 200;
/** What lidraughts gives a game that has only an increment. */
const LEAST_START = 3000;
const PERIOD = /^(?:(\d+)\/(\d+)|(\d+)(?:\+(\d+))?|\*(\d+))$/;
const ENDLESS: Period = { moves: Infinity, time: Infinity, increment: 0, isHourglass: false };
const FORMS = 'a PDN time control in seconds, such as "180+2", "40/7200:3600", "*60" or "-"';

/** Reads the value of a PDN `TimeControl` tag. */
export function readTimeControl(
  place: string,
  value: unknown,
  code: ErrorCode = 'invalid-argument',
): TimeControl {
  const text = checkString(place, value, code);
  if (text === '-' || text === '?') return { text, time: Infinity, periods: [ENDLESS] };
  if (text.length > MAX_LENGTH) throw mustBe(place, `at most ${MAX_LENGTH} characters`, text, code);

  const periods = text.split(':').map((part, index, parts) => {
    const period = readPeriod(part);
    if (!period) throw mustBe(place, FORMS, text, code);
    const fault = faultOf(period, index === 0, index === parts.length - 1);
    if (fault) throw new DraughtsError(code, `${place}: the period ${show(part)} ${fault}`);
    return period;
  });
  const { time, increment } = periods[0]!;
  return { text, time: time || Math.max(increment, LEAST_START), periods };
}

function readPeriod(text: string): Period | undefined {
  const match = PERIOD.exec(text);
  if (!match) return undefined;
  const [, moves = Infinity, counted, rest, increment = 0, sand] = match;
  return {
    moves: Number(moves),
    time: 1000 * Number(counted ?? rest ?? sand),
    increment: 1000 * Number(increment),
    isHourglass: sand !== undefined,
  };
}

function faultOf(period: Period, isFirst: boolean, isLast: boolean): string | undefined {
  const { moves, time, increment } = period;
  if (moves === 0) return 'has no moves';
  if (isFirst && time + increment === 0) return 'gives no time';
  if (Math.max(time, increment) > 1000 * MAX_SECONDS) return `is over ${MAX_SECONDS} seconds`;
  if (moves === Infinity && !isLast) return 'lasts the rest of the game, so none can follow it';
  return undefined;
}

/** The period that a side is in once it has made so many moves. */
export function periodAfter({ periods }: TimeControl, moves: number): Period {
  let end = 0;
  for (const period of periods) {
    end += period.moves;
    if (moves < end) return period;
  }
  return lastOf(periods)!;
}

/** The time of the period that a side enters with this move, counted from 1; or 0. */
export function timeAddedAt(control: TimeControl, move: number): number {
  let end = 0;
  for (const period of control.periods) {
    end += period.moves;
    if (move < end) return 0;
    if (move === end) return periodAfter(control, move).time;
  }
  const last = lastOf(control.periods)!;
  return (move - end) % last.moves === 0 ? last.time : 0;
}
