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
