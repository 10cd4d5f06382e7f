import type { Command } from './command.js';
import type { Flag, Flags } from './flags.js';

type Row = readonly [term: string, meaning: string];

const WIDTH = 100;

export const GENERAL_FLAGS: Flags = {
  help: { short: 'h', description: 'Show this help' },
  version: { description: 'Show the version' },
};

export function overviewOf(commands: readonly Command[]): string {
  return [
    'Usage: draughtskit COMMAND [OPTIONS]',
    table(commands.map(({ name, summary }) => [name, summary])),
    optionsOf(GENERAL_FLAGS),
    "Run draughtskit help COMMAND for a command's options and examples.\n" +
      'Exit codes: 0 success, 1 bad games or moves, 2 bad usage.',
  ].join('\n\n');
}

export function helpFor({ name, operands, summary, details, flags, examples }: Command): string {
  const forms = operands.map((form) => `draughtskit ${name} ${form}`.trim());
  return [
    `Usage: ${forms.join('\n       ')}`,
    `${summary}.`,
    ...(details ? [details] : []),
    optionsOf({ ...flags, ...GENERAL_FLAGS }),
    `Examples:\n${examples.map((example) => `  draughtskit ${example}`).join('\n')}`,
  ].join('\n\n');
}

function optionsOf(flags: Flags): string {
  const rows = Object.entries(flags).map(([name, flag]): Row => {
    const words = [flag.short && `-${flag.short},`, `--${name}`, flag.takes?.name];
    return [words.filter(Boolean).join(' '), meaningOf(flag)];
  });
  return `Options:\n${table(rows)}`;
}

function meaningOf(flag: Flag): string {
  const others = flag.unless?.map((name) => `--${name}`).join(' or ');
  const notes = [
    flag.goesWith && `with --${flag.goesWith}`,
    flag.repeats && 'may be repeated',
    flag.default && `default: ${flag.default}${others ? `, without ${others}` : ''}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${flag.description} (${notes.join('; ')})` : flag.description;
}

function table(rows: readonly Row[]): string {
  const indent = 4 + Math.max(...rows.map(([term]) => term.length));
  const line = new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)`, 'g');
  return rows
    .map(
      ([term, meaning]) =>
        `  ${term}`.padEnd(indent) + meaning.match(line)!.join(`\n${' '.repeat(indent)}`),
    )
    .join('\n');
}
