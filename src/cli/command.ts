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
  out: { type: 'string', short: 'o' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

export type Flags = {
  readonly [Name in keyof typeof OPTIONS]?: (typeof OPTIONS)[Name]['type'] extends 'string'
    ? string
    : boolean;
};

export const EXIT = { success: 0, badInput: 1, badUsage: 2 } as const;

export interface Command {
  readonly usage: string;
  readonly summary: string;
  readonly examples: readonly string[];
  readonly flags: readonly (keyof Flags)[];
  /** Returns the exit code. */
  run(operands: string[], flags: Flags, terminal: Terminal): Promise<number>;
}

/** A mistake in the command line itself. */
export class UsageError extends Error {}

/** The whole number that a flag gives, if it is given. */
export function numberIn(flags: Flags, name: keyof Flags, most: number = 1e12): number | undefined {
  const text = flags[name];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(String(text)) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  const range = most < 1e12 ? `from 1 to ${most}` : 'above 0';
  throw new UsageError(`--${name} must be a whole number ${range}, not "${text}"`);
}
