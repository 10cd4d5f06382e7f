import { type BigIntStats, fstatSync, statSync } from 'node:fs';
import { UsageError } from './exit.js';
import type { Terminal } from './terminal.js';

/** What every name of a file has in common. Only the kinds of file that `counts` have it. */
function identityOf(
  file: string | number | undefined,
  counts = (stats: BigIntStats): boolean => stats.isFile(),
): string | undefined {
  if (file === undefined) return undefined;
  try {
    const options = { bigint: true } as const;
    const stats = typeof file === 'number' ? fstatSync(file, options) : statSync(file, options);
    // Some network file systems give every file the number 0.
    return counts(stats) && stats.ino !== 0n ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    // Whatever opens the file will say what is wrong with it.
    return undefined;
  }
}

/** By any name, such as `-`, `/dev/stdout` or that of the file to which it is redirected. */
export function isStandardOutput(name: string, { host }: Terminal): boolean {
  const [named, own] = [name, host.stdout.fd].map((file) => identityOf(file, () => true));
  return name === '-' || (named !== undefined && named === own);
}

/** A command that wrote to its own input would spoil it, or read on until the disk is full. */
export function refuseOutputToInput(
  inputs: readonly (string | undefined)[],
  out: string | undefined,
  terminal: Terminal,
): void {
  const { stdin, stdout, stderr } = terminal.host;
  const names = new Map(inputs.map((name) => [identityOf(name === '-' ? stdin.fd : name), name]));
  names.delete(undefined);
  const inputAt = (output: string | number | undefined): string | undefined =>
    names.get(identityOf(output));

  // Even the refusal would change that file.
  if (inputAt(stderr.fd) !== undefined) terminal.muteErrors();
  const outputs = {
    'standard output': stdout.fd,
    'standard error': stderr.fd,
    '--out': out === '-' ? undefined : out,
  };
  for (const [label, output] of Object.entries(outputs)) {
    const input = inputAt(output);
    if (input === undefined) continue;
    const name = input === '-' ? 'standard input' : `the input ${input}`;
    throw new UsageError(`${label} is the same file as ${name}; write to another file`);
  }
}
