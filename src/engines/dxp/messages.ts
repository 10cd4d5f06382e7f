import type { Color } from '../../core/index.js';
import { type Check, meets } from '../../plumbing/checks.js';

// DamExchange, by Frank Mesander: each message is a letter and fields of fixed width.

export const BLACK_MAN = 'z';
export const NAME_LENGTH = 32;
export const MAX_MESSAGE_LENGTH = 127;
export const MAX_CAPTURES = 20;
export const MAX_MOVE_NUMBER = 999;

/** Engines read the minutes as C does, so any decimal number that fits will do: `.25`, `10.`, ` 5 `. */
const MINUTES = /^ *\+?(?:\d+\.?\d*|\.\d+)(?:e\d)? *$/i;

/** A result as its sender sees it, by its digit. */
export const CLAIMS = [undefined, 'loss', 'draw', 'win'] as const;

/** `color` is the follower's in a request, and the side to move in a take-back. */
export type Message =
  | {
      type: 'R';
      version: number;
      name: string;
      color: Color;
      minutes: number;
      moves: number;
      position: string | undefined;
    }
  | { type: 'A'; name: string; code: number }
  | { type: 'M'; seconds: number; squares: number[] }
  | { type: 'E'; claim: number; isLast: boolean }
  | { type: 'C'; text: string }
  | { type: 'B'; moveNumber: number; color: Color }
  | { type: 'K'; code: number };

/** Nothing in it can end a message. */
export function printable(most: number): Check {
  return meets(
    `1 to ${most} printable ASCII characters, the first no space`,
    (value) => typeof value === 'string' && value.length <= most && /^[!-~][ -~]*$/.test(value),
  );
}

export function formatMessage(message: Message): string {
  const digits = (number: number, width: number): string => String(number).padStart(width, '0');
  const letter = 'color' in message && message.color === 'white' ? 'W' : 'Z';
  switch (message.type) {
    case 'R': {
      const { version, name, minutes, moves, position } = message;
      const start = position === undefined ? 'A' : `B${position}`;
      return `R${digits(version, 2)}${name.padEnd(NAME_LENGTH)}${letter}${digits(minutes, 3)}${digits(moves, 3)}${start}`;
    }
    case 'A':
      return `A${message.name.padEnd(NAME_LENGTH)}${message.code}`;
    case 'M': {
      const [from, to, ...victims] = message.squares;
      const fields = [from!, to!, victims.length, ...victims].map((field) => digits(field, 2));
      return `M${digits(Math.min(9999, message.seconds), 4)}${fields.join('')}`;
    }
    case 'E':
      return `E${message.claim}${Number(message.isLast)}`;
    case 'C':
      return `C${message.text}`;
    case 'B':
      return `B${digits(message.moveNumber, 3)}${letter}`;
    case 'K':
      return `K${message.code}`;
  }
}

/** `undefined` for text that is no message. */
export function parseMessage(text: string): Message | undefined {
  const colorOf = (letter: string | undefined): Color => (letter === 'W' ? 'white' : 'black');
  let fields;
  if ((fields = /^R(\d\d)([^]{32})([WZ])([^]{3})(\d{3})(?:A|B([^]{51}))$/.exec(text))) {
    const [, version, name, color, minutes, moves, position] = fields;
    if (!MINUTES.test(minutes!)) return undefined;
    return {
      type: 'R',
      version: Number(version),
      name: name!.trim(),
      color: colorOf(color),
      minutes: Number(minutes),
      moves: Number(moves),
      position,
    };
  }
  if ((fields = /^A([^]{32})(\d)$/.exec(text))) {
    return { type: 'A', name: fields[1]!.trim(), code: Number(fields[2]) };
  }
  if ((fields = /^M(\d{4})((?:\d\d){3,})$/.exec(text))) {
    const [from, to, count, ...victims] = fields[2]!.match(/../g)!.map(Number);
    return count === victims.length && count <= MAX_CAPTURES
      ? { type: 'M', seconds: Number(fields[1]), squares: [from!, to!, ...victims] }
      : undefined;
  }
  if ((fields = /^E([0-3])([01])$/.exec(text))) {
    return { type: 'E', claim: Number(fields[1]), isLast: fields[2] === '1' };
  }
  if ((fields = /^B(\d{3})([WZ])$/.exec(text))) {
    return { type: 'B', moveNumber: Number(fields[1]), color: colorOf(fields[2]) };
  }
  if (/^K\d$/.test(text)) return { type: 'K', code: Number(text[1]) };
  return text.startsWith('C') ? { type: 'C', text: text.slice(1) } : undefined;
}
