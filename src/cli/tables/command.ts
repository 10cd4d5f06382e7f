import { availableParallelism } from 'node:os';
import { writeValues } from '../../common/retrograde/format.js';
import { type Scope, scopeOf } from '../../common/retrograde/material.js';
import { catalogWithin, checkCoverable } from '../../common/retrograde/memory.js';
import { mustBeText } from '../../plumbing/checks.js';
import { defineCommand, refuseOperands } from '../command.js';
import { EXIT, UsageError } from '../exit.js';
import { type Argument, wholeNumber } from '../flags.js';
import { Output, OUTPUT } from '../output.js';
import { takeVariant } from '../set-up.js';
import { THREADS, VARIANT } from '../shared-flags.js';
import { solveOnThreads, workersWithin } from './threads.js';

/** So many entries are solved in the time that a thread takes to start. */
const THREAD_ENTRIES = 500_000;

const MATERIAL: Argument<{ scope: Scope; name: string }> = {
  name: 'KKM-KK',
  read(flag, text) {
    const name = text.toUpperCase();
    if (!/^[KM]+-[KM]+$/.test(name)) {
      const wanted = "each side's kings and men, as in KKM-KK";
      throw new UsageError(mustBeText(flag, wanted, text));
    }
    const [side, against] = name.split('-') as [string, string];
    const count = (force: string, letter: string): number => force.split(letter).length - 1;
    const counts = [
      count(side, 'M'),
      count(against, 'M'),
      count(side, 'K'),
      count(against, 'K'),
    ] as const;
    return { scope: scopeOf(counts), name };
  },
};

export const tablesCommand = defineCommand({
  name: 'tables',
  operands: ['VARIANT --pieces N --out FILE', 'VARIANT --material KKM-KK --out FILE'],
  summary: 'Build endgame tables, and save them',
  examples: [
    'tables english --pieces 4 --out english.tables',
    'tables russian --material KKK-K --out three-kings.tables',
  ],
  flags: {
    ...VARIANT,
    pieces: { takes: wholeNumber(), description: 'The most pieces on the board' },
    material: { takes: MATERIAL, description: 'One ending, and all that it leads to' },
    ...OUTPUT,
    megabytes: { takes: wholeNumber(1, 4000), default: '1000', description: 'The memory to allow' },
    threads: {
      ...THREADS.threads,
      description: 'The most threads to use, if the memory allows; by default, one for each core',
    },
  },
  inputs: () => [],
  async run(operands, flags, terminal) {
    const [variant, rest] = takeVariant(operands, flags);
    refuseOperands(rest, '; give a number as --pieces');
    const { pieces, material } = flags;
    if (pieces && material) throw new UsageError('give --pieces or --material, not both');
    const scope = pieces ? { pieces } : material?.scope;
    if (!scope || flags.out === undefined) {
      throw new UsageError('give --pieces and --out, or --material and --out');
    }
    const maxBytes = 1e6 * flags.megabytes;
    return Output.during(flags, { isBinary: true }, terminal, async (output) => {
      checkCoverable(variant);
      const catalog = catalogWithin(variant, scope, 'toBuild', maxBytes);
      const threads =
        flags.threads ?? Math.min(availableParallelism(), Math.ceil(catalog.size / THREAD_ENTRIES));
      const workers = Math.min(threads, workersWithin(catalog, maxBytes));
      if (workers < threads) {
        output.tell(`Using ${workers} of ${threads} threads; a larger --megabytes allows more`);
      }
      const bytes = writeValues(catalog, await solveOnThreads(catalog, workers, terminal));
      await output.save(bytes);
      const extent = material ? `from ${material.name}` : `to ${scope.pieces} pieces`;
      output.tell(`${output.name}: ${variant.name} ${extent}, ${bytes.length} bytes`);
      return EXIT.success;
    });
  },
});
