#!/usr/bin/env node
import { createWriteStream, fstatSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';
import { serveSearch } from '../search/index.js';
import { EXIT } from './command.js';
import { causeOf } from './files.js';
import { run } from './run.js';

async function main(): Promise<number> {
  const { stdin, stderr } = process;
  // Node's own stream for a file does not notice a write that is cut short, as on a full disk.
  const stdout = fstatSync(1).isFile()
    ? createWriteStream('', { fd: 1, autoClose: false })
    : process.stdout;

  stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
    if (error.code === 'EPIPE') process.exit(EXIT.success);
    stderr.write(`draughtskit: cannot write the output: ${causeOf(error)}\n`);
    process.exit(EXIT.badUsage);
  });
  // The output must be whole even if nobody reads the messages.
  stderr.on('error', () => undefined);

  return run(process.argv.slice(2), { stdin, stdout, stderr });
}

if (parentPort) serveSearch(parentPort);
else process.exitCode = await main();
