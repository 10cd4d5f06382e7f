import { show } from '../plumbing/text.js';
import { UsageError } from './exit.js';
import type { Flags, FlagValues } from './flags.js';
import type { Terminal } from './terminal.js';

export interface Command<Declared extends Flags = Flags> {
  readonly name: string;
  /** What may follow the name: one entry for each form of the command. */
  readonly operands: readonly string[];
  readonly summary: string;
  /** More for its own help. */
  readonly details?: string;
  readonly examples: readonly string[];
  readonly flags: Declared;
  /** The files that it will read, with `-` for standard input. None may be an output. */
  inputs(operands: string[], flags: NoInfer<FlagValues<Declared>>): (string | undefined)[];
  /** Returns the exit code. */
  run(
    operands: string[],
    flags: NoInfer<FlagValues<Declared>>,
    terminal: Terminal,
  ): Promise<number>;
}

/** Gives `inputs` and `run` the types of the command's own flags. */
export function defineCommand<const Declared extends Flags>(command: Command<Declared>): Command {
  return command;
}

export function refuseOperands([extra]: string[], advice: string = ''): void {
  if (extra !== undefined) throw new UsageError(`unexpected argument ${show(extra)}${advice}`);
}
