import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { DraughtsError } from '../core/index.js';
import { bookCommand } from './book-command.js';
import { type Command, EXIT, type Flags, OPTIONS, UsageError } from './command.js';
import { helpFor } from './help.js';
import { hubCommand } from './hub-command.js';
import { matchCommand } from './match/command.js';
import { checkCommand, convertCommand, filterCommand } from './pdn-commands.js';
import { movesCommand, perftCommand, showCommand, variantsCommand } from './position-commands.js';
import { annotateCommand, bestCommand, tablesCommand } from './search-commands.js';
import { type Streams, Terminal } from './terminal.js';

const COMMANDS = new Map<string, Command>([
  ['moves', movesCommand],
  ['show', showCommand],
  ['perft', perftCommand],
  ['variants', variantsCommand],
  ['check', checkCommand],
  ['convert', convertCommand],
  ['filter', filterCommand],
  ['book', bookCommand],
  ['best', bestCommand],
  ['annotate', annotateCommand],
  ['tables', tablesCommand],
  ['match', matchCommand],
  ['hub', hubCommand],
]);

const USAGE_CODES = ['unknown-variant', 'invalid-argument', 'too-large'];

/** Runs a command line and returns its exit code. Only a fault of the program's own throws. */
export async function run(args: string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  try {
    return await dispatch(args, terminal);
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof DraughtsError)) throw error;
    terminal.printError(`draughtskit: ${error.message}`);
    if (error instanceof DraughtsError && !USAGE_CODES.includes(error.code)) return EXIT.badInput;
    terminal.printError('Try draughtskit --help');
    return EXIT.badUsage;
  } finally {
    terminal.clearProgress();
  }
}

function parse(args: string[]): { values: Flags; positionals: string[] } {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Past its first sentence, Node's message is about operands that start with a dash.
    throw new UsageError((error as Error).message.split(/\.\s/)[0]);
  }
}

async function dispatch(args: string[], terminal: Terminal): Promise<number> {
  const { values: flags, positionals } = parse(args);
  const [name, ...operands] = positionals;
  const command = COMMANDS.get(name ?? '');
  if (flags.version || flags.help || name === 'help') {
    await terminal.print(
      flags.version ? version : helpFor(command ? [command] : [...COMMANDS.values()]),
    );
    return EXIT.success;
  }
  if (!command) {
    const cause = name === undefined ? 'name a command' : `unknown command "${name}"`;
    throw new UsageError(`${cause}; the commands are ${[...COMMANDS.keys()].join(', ')}`);
  }
  const stray = Object.keys(flags).find((flag) => !command.flags.includes(flag as keyof Flags));
  if (stray) throw new UsageError(`${name} does not take --${stray}`);
  return command.run(operands, flags, terminal);
}
