import { version } from '../../package.json';
import { international, Position } from '../core/index.js';
import { serveHub } from '../engines/index.js';
import { defineCommand, refuseOperands } from './command.js';
import { EXIT } from './exit.js';
import { StoredFile, WEIGHTS } from './stored-files.js';
import { searcherWith } from './worker.js';

export const hubCommand = defineCommand({
  name: 'hub',
  operands: [''],
  summary: 'Act as a Hub engine, for GUIs and bots',
  examples: ['hub'],
  flags: WEIGHTS,
  inputs: (_, flags) => [flags.weights, '-'],
  async run(operands, flags, terminal) {
    refuseOperands(operands);
    const weights = await StoredFile.read('weights', flags.weights);
    const misfit = weights?.misfitFor(international);
    if (misfit) terminal.printError(misfit);
    const searcher = searcherWith(terminal, weights?.bytes);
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
