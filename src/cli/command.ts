import type { Terminal } from './terminal.js';

export const OPTIONS = {
  variant: { type: 'string', short: 'v' },
  fen: { type: 'string' },
  json: { type: 'boolean' },
  svg: { type: 'boolean' },
  flip: { type: 'boolean' },
  divide: { type: 'boolean' },
  encoding: { type: 'string' },
  'full-route': { type: 'boolean' },
  depth: { type: 'string' },
  nodes: { type: 'string' },
  milliseconds: { type: 'string' },
  lines: { type: 'string' },
  tables: { type: 'string' },
  pieces: { type: 'string' },
  megabytes: { type: 'string' },
  out: { type: 'string', short: 'o' },
  squares: { type: 'string' },
  separator: { type: 'string' },
  terminator: { type: 'string' },
  player: { type: 'string', multiple: true },
  tag: { type: 'string', multiple: true },
  from: { type: 'string' },
  to: { type: 'string' },
  result: { type: 'string' },
  'min-plies': { type: 'string' },
  'max-plies': { type: 'string' },
  unique: { type: 'boolean' },
  plies: { type: 'string' },
  book: { type: 'string' },
  deck: { type: 'string' },
  games: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

export type Flags = {
  readonly [Name in keyof typeof OPTIONS]?: (typeof OPTIONS)[Name] extends { multiple: true }
    ? string[]
    : (typeof OPTIONS)[Name]['type'] extends 'string'
      ? string
      : boolean;
};

export const EXIT = { success: 0, badInput: 1, badUsage: 2 } as const;

export interface Command {
  readonly usage: string;
  readonly summary: string;
  /** More for its own help. */
  readonly details?: string;
  readonly examples: readonly string[];
  readonly flags: readonly (keyof Flags)[];
  /** Returns the exit code. */
  run(operands: string[], flags: Flags, terminal: Terminal): Promise<number>;
}

/** A mistake in the command line itself. */
export class UsageError extends Error {}

export function wholeNumberOf(
  place: string,
  text: string,
  least: number = 1,
  most?: number,
): number {
  const number = /^\d{1,15}$/.test(text) ? Number(text) : NaN;
  if (number >= least && number <= (most ?? Infinity)) return number;
  const range = most ? `from ${least} to ${most}` : `of ${least} or more`;
  throw new UsageError(`${place} must be a whole number ${range}, not "${text}"`);
}

/** The whole number that a flag gives, if it is given. */
export function numberIn(
  flags: Flags,
  name: keyof Flags,
  least?: number,
  most?: number,
): number | undefined {
  return flags[name] === undefined
    ? undefined
    : wholeNumberOf(`--${name}`, String(flags[name]), least, most);
}

/** The value of a flag that has only a few. */
export function choiceIn<const Choice extends string>(
  flags: Flags,
  name: keyof Flags,
  choices: readonly Choice[],
): Choice | undefined {
  const value = flags[name] as Choice | undefined;
  if (value === undefined || choices.includes(value)) return value;
  throw new UsageError(`--${name} must be ${choices.join(' or ')}, not "${value}"`);
}
