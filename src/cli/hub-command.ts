import { Worker } from 'node:worker_threads';
import { version } from '../../package.json';
import { serveHub } from '../engines/index.js';
import { Searcher } from '../search/index.js';
import { type Command, EXIT, UsageError } from './command.js';

export const hubCommand: Command = {
  usage: 'hub',
  summary: 'Act as a Hub engine, for GUIs and bots',
  examples: ['hub'],
  flags: [],
  async run([extra], _, terminal) {
    if (extra !== undefined) throw new UsageError(`unexpected argument "${extra}"`);
    // The command is one file, which serves the search when it finds itself in a worker.
    const searcher = new Searcher(() => new Worker(new URL(import.meta.url)));
    try {
      await serveHub({ input: terminal.stdin, output: terminal.stdout, searcher, version });
    } finally {
      searcher.close();
    }
    return EXIT.success;
  },
};
