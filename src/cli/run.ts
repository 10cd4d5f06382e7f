import { version } from '../../package.json';
import { DraughtsError } from '../core/index.js';
import { show } from '../plumbing/text.js';
import { type CommandLine, splitCommandLine } from './command-line.js';
import type { Command } from './command.js';
import { COMMANDS } from './commands.js';
import { EXIT, UsageError } from './exit.js';
import { readFlags } from './flags.js';
import { GENERAL_FLAGS, helpFor, overviewOf } from './help.js';
import { refuseOutputToInput } from './same-file.js';
import { type Host, Terminal } from './terminal.js';
import { isVariantFile } from './variant-files.js';

const USAGE_CODES = ['unknown-variant', 'invalid-argument', 'too-large'];

/** Runs a command line and returns its exit code. Only a fault of the program's own throws. */
export async function run(args: string[], host: Host): Promise<number> {
  const terminal = new Terminal(host);
  let line: CommandLine | undefined;
  try {
    line = splitCommandLine(args, [GENERAL_FLAGS, ...COMMANDS.map(({ flags }) => flags)]);
    return await dispatch(line, terminal);
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof DraughtsError)) throw error;
    terminal.printError(`draughtskit: ${error.message}`);
    if (error instanceof DraughtsError && !USAGE_CODES.includes(error.code)) return EXIT.badInput;
    const command = findCommand(line?.name);
    terminal.printError(`Try draughtskit ${command ? `${command.name} ` : ''}--help`);
    return EXIT.badUsage;
  } finally {
    terminal.clearProgress();
  }
}

async function dispatch(line: CommandLine, terminal: Terminal): Promise<number> {
  const { name, operands, given } = line;
  if (given.version || given.help || name === 'help') {
    await terminal.print(given.version ? version : helpAskedFor(line));
    return EXIT.success;
  }
  const command = getCommand(name);
  const stray = Object.keys(given).find((flag) => !(flag in command.flags));
  if (stray) throw new UsageError(`${command.name} does not take --${stray}`);
  const flags = readFlags(command.flags, given);
  const rules = [...operands, ...(given.variant ?? [])].map(String).filter(isVariantFile);
  const inputs = [...command.inputs(operands, flags), ...rules];
  refuseOutputToInput(inputs, given.out?.at(-1)?.toString(), terminal);
  return command.run(operands, flags, terminal);
}

function helpAskedFor({ name, operands: [topic = 'help'] }: CommandLine): string {
  const command = name === 'help' && topic !== 'help' ? getCommand(topic) : findCommand(name);
  return command ? helpFor(command) : overviewOf(COMMANDS);
}

function findCommand(name: string | undefined): Command | undefined {
  return COMMANDS.find((command) => command.name === name);
}

function getCommand(name: string | undefined): Command {
  const command = findCommand(name);
  if (command) return command;
  const cause = name === undefined ? 'name a command' : `unknown command ${show(name)}`;
  const names = COMMANDS.map((known) => known.name).join(', ');
  throw new UsageError(`${cause}; the commands are ${names}`);
}
