import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { MessageChannel } from 'node:worker_threads';
import { run } from '../../src/cli/run.js';
import { serveWorker } from '../../src/cli/worker.js';

/** A worker on this thread, since a real one could not load the source. */
function startWorker(role) {
  const { port1, port2 } = new MessageChannel();
  serveWorker(port2, role);
  return Object.assign(port1, { terminate: () => port1.close() });
}

/** `input` is text or bytes, or an array of the chunks in which they come. */
export async function cli(args, input = '', isTTY = false) {
  const [stdout, stderr] = [new PassThrough(), Object.assign(new PassThrough(), { isTTY })];
  const output = Promise.all([text(stdout), text(stderr)]);
  const code = await run(Array.isArray(args) ? args : args.split(' ').filter(Boolean), {
    stdin: Readable.from([input].flat().map((chunk) => Buffer.from(chunk))),
    stdout,
    stderr,
    startWorker,
  });
  stdout.end();
  stderr.end();
  const [out, err] = await output;
  return { code, out, err };
}
