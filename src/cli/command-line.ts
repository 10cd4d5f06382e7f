import { parseArgs } from 'node:util';
import { UsageError } from './exit.js';
import type { Flags, GivenFlags } from './flags.js';

export interface CommandLine {
  readonly name: string | undefined;
  readonly operands: string[];
  readonly given: GivenFlags;
}

/**
 * Flags may stand before the command's name, so the line is split by the flags of all commands.
 * A name must therefore be a switch in all of them or in none, and have one short form.
 */
export function splitCommandLine(args: string[], allFlags: readonly Flags[]): CommandLine {
  const options = Object.fromEntries(
    allFlags
      .flatMap((flags) => Object.entries(flags))
      .map(([name, { takes, short }]) => [
        name,
        { type: takes ? 'string' : 'boolean', multiple: true, ...(short && { short }) } as const,
      ]),
  );
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const [name, ...operands] = positionals;
    return { name, operands, given: values };
  } catch (error) {
    // Past its first sentence, Node's message is about operands that start with a dash.
    throw new UsageError((error as Error).message.split(/\.\s/)[0]);
  }
}
