import { version } from '../../package.json';
import { international, Position } from '../core/index.js';
import { serveHub } from '../engines/index.js';
import { defineCommand, refuseOperands } from './command.js';
import { EXIT } from './exit.js';
import { misfitOf, WEIGHTS, weightsIn } from './weights-files.js';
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
    const weights = await weightsIn(flags.weights, undefined);
    if (weights && weights.variant !== international) {
      terminal.printError(misfitOf(weights, international));
    }
    const searcher = searcherWith(weights, terminal);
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
