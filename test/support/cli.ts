import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { run } from '../../src/cli/run.js';

/** `input` is text or bytes, or an array of the chunks in which they come. */
export async function cli(args, input = '', isTTY = false) {
  const [stdout, stderr] = [new PassThrough(), Object.assign(new PassThrough(), { isTTY })];
  const output = Promise.all([text(stdout), text(stderr)]);
  const code = await run(Array.isArray(args) ? args : args.split(' ').filter(Boolean), {
    stdin: Readable.from([input].flat().map((chunk) => Buffer.from(chunk))),
    stdout,
    stderr,
  });
  stdout.end();
  stderr.end();
  const [out, err] = await output;
  return { code, out, err };
}
