import { checkFields, checkOptions, mustBe, wholeNumber } from '../../plumbing/checks.js';
import { checkColor, type Color, COLORS } from '../board/piece.js';
import type { Commands } from '../pdn/commands.js';

/** Both clocks, in seconds left, as PDN's `%clock` command has them. */
export interface Clocks {
  /** White's time. */
  readonly white?: number | undefined;
  /** Black's time. */
  readonly black?: number | undefined;
  /** Whose clock is running. */
  readonly running?: Color | undefined;
}

const MAX_SECONDS = 1e9;

/** Reads `h:mm:ss` or `mm:ss`, with any fraction, as seconds. */
function readTime(text: string = ''): number | undefined {
  const [, hours = 0, minutes, seconds] = /^(?:(\d+):)?(\d+):(\d+(?:\.\d+)?)$/.exec(text) ?? [];
  if (seconds === undefined) return undefined;
  return Math.round(1000 * (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds))) / 1000;
}

/** In whole seconds, since PDN has no fractions and lidraughts drops a time that has one. */
function formatTime(time: number): string {
  const whole = Math.round(time);
  const [minutes, seconds] = [60, 1].map((unit) =>
    String(Math.floor(whole / unit) % 60).padStart(2, '0'),
  );
  return `${Math.floor(whole / 3600)}:${minutes}:${seconds}`;
}

export function checkTime(place: string, time: unknown): number {
  if (typeof time === 'number' && time >= 0 && time <= MAX_SECONDS) {
    return Math.round(1000 * time) / 1000;
  }
  throw mustBe(place, `a number of seconds from 0 to ${MAX_SECONDS}`, time);
}

/** Reads `w0:09:57 B0:09:58`, in which a capital marks the clock that is running. */
function readClocks(text: string = ''): Clocks | undefined {
  const clocks: { -readonly [Field in keyof Clocks]: Clocks[Field] } = {};
  for (const [, letter = '', written] of text.matchAll(/([wb])\s*([\d:.]+)/gi)) {
    const color = letter.toLowerCase() === 'w' ? 'white' : 'black';
    const time = readTime(written);
    if (time === undefined) continue;
    clocks[color] = time;
    if (letter !== letter.toLowerCase()) clocks.running = color;
  }
  return Object.keys(clocks).length > 0 ? clocks : undefined;
}

export function checkClocks(clocks: unknown): Clocks {
  const fields = checkFields('clocks', clocks, [...COLORS, 'running']);
  const running =
    fields.running === undefined ? undefined : checkColor('clocks.running', fields.running);
  const [white, black] = COLORS.map((color) =>
    fields[color] !== undefined || color === running
      ? checkTime(`clocks.${color}`, fields[color])
      : undefined,
  );
  return { white, black, running };
}

/** All the times that a move's commands hold, in seconds. */
export interface Times extends Clocks {
  /** The mover's, where it is given alone. */
  readonly clock?: number | undefined;
  readonly elapsed?: number | undefined;
}

export type TimeCommand = 'clk' | 'clock' | 'emt';

const TIME_FIELDS = ['clock', 'white', 'black', 'elapsed'] as const;

/** By field of {@link Times}: a time that was set with a fraction. */
export type Milliseconds = Readonly<Record<string, number>>;

/** Files put one time or both in either command. An exact time counts while its command agrees. */
export function readTimes({ clk, clock, emt }: Commands, exact: Milliseconds): Times {
  const times = {
    ...(readClocks(clock) ?? readClocks(clk)),
    clock: readTime(clk) ?? readTime(clock),
    elapsed: readTime(emt),
  };
  for (const field of TIME_FIELDS) {
    const time = (exact[field] ?? NaN) / 1000;
    if (Math.round(time) === times[field]) times[field] = time;
  }
  return times;
}

export function fractionsIn(times: Times): Milliseconds {
  const fields = TIME_FIELDS.filter((field) => !Number.isInteger(times[field] ?? 0));
  return Object.fromEntries(fields.map((field) => [field, Math.round(1000 * times[field]!)]));
}

export function checkMilliseconds(value: unknown): Milliseconds {
  checkOptions(
    'milliseconds',
    value,
    Object.fromEntries(TIME_FIELDS.map((field) => [field, wholeNumber(0)])),
  );
  return { ...(value as Milliseconds) };
}

/** The values of `%clk`, `%clock` and `%emt`; `undefined` for one that has nothing to say. */
export function formatTimes(times: Times): Record<TimeCommand, string | undefined> {
  const sides = COLORS.filter((color) => times[color] !== undefined).map(
    (color) =>
      (color === times.running ? color.toUpperCase() : color).charAt(0) + formatTime(times[color]!),
  );
  const [clk, emt] = [times.clock, times.elapsed].map((time) =>
    time === undefined ? undefined : formatTime(time),
  );
  return { clk, clock: sides.join(' ') || undefined, emt };
}
