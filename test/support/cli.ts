import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { run } from '../../src/cli/run.js';

export async function cli(args, input = '', isTTY = false) {
  const [stdout, stderr] = [new PassThrough(), Object.assign(new PassThrough(), { isTTY })];
  const output = Promise.all([text(stdout), text(stderr)]);
  const code = await run(Array.isArray(args) ? args : args.split(' ').filter(Boolean), {
    stdin: Readable.from([Buffer.from(input)]),
    stdout,
    stderr,
  });
  stdout.end();
  stderr.end();
  const [out, err] = await output;
  return { code, out, err };
}
