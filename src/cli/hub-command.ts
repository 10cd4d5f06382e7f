import { Worker } from 'node:worker_threads';
import { version } from '../../package.json';
import { international, Position } from '../core/index.js';
import { serveHub } from '../engines/index.js';
import { Searcher } from '../search/index.js';
import { defineCommand, refuseOperands } from './command.js';
import { EXIT } from './exit.js';

export const hubCommand = defineCommand({
  name: 'hub',
  operands: [''],
  summary: 'Act as a Hub engine, for GUIs and bots',
  examples: ['hub'],
  flags: {},
  inputs: () => ['-'],
  async run(operands, _, terminal) {
    refuseOperands(operands);
    // The command is one file, which serves the search when it finds itself in a worker.
    const searcher = new Searcher(() => new Worker(new URL(import.meta.url)));
    try {
      // Starting the worker at the first search would come out of that move's time. If it
      // fails, that search reports it.
      await searcher.search(Position.initial(international), { depth: 1 }).catch(() => undefined);
      await serveHub({ input: terminal.stdin, output: terminal.stdout, searcher, version });
    } finally {
      searcher.close();
    }
    return EXIT.success;
  },
});
