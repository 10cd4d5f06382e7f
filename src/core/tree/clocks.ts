import { checkFields, mustBe } from '../../plumbing/checks.js';
import { checkColor, type Color, COLORS } from '../board/piece.js';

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
export function readTime(text: string = ''): number | undefined {
  const [, hours = 0, minutes, seconds] = /^(?:(\d+):)?(\d+):(\d+(?:\.\d+)?)$/.exec(text) ?? [];
  if (seconds === undefined) return undefined;
  return Math.round(1000 * (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds))) / 1000;
}

/** To the millisecond. */
export function formatTime(place: string, time: unknown): string {
  if (typeof time !== 'number' || !(time >= 0 && time <= MAX_SECONDS)) {
    throw mustBe(place, `a number of seconds from 0 to ${MAX_SECONDS}`, time);
  }
  const milliseconds = Math.round(1000 * time);
  const hours = Math.floor(milliseconds / 3_600_000);
  const [minutes, seconds] = [60_000, 1000].map((unit) =>
    String(Math.floor(milliseconds / unit) % 60).padStart(2, '0'),
  );
  return `${hours}:${minutes}:${seconds}${String((milliseconds % 1000) / 1000).slice(1)}`;
}

/** Reads `w0:09:57 B0:09:58`, in which a capital marks the clock that is running. */
export function readClocks(text: string = ''): Clocks | undefined {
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

export function formatClocks(clocks: unknown): string {
  const fields = checkFields('clocks', clocks, [...COLORS, 'running']);
  const running =
    fields.running === undefined ? undefined : checkColor('clocks.running', fields.running);
  return COLORS.filter((color) => fields[color] !== undefined || color === running)
    .map(
      (color) =>
        (color === running ? color.toUpperCase() : color).charAt(0) +
        formatTime(`clocks.${color}`, fields[color]),
    )
    .join(' ');
}
