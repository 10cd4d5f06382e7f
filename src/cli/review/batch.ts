import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { DraughtsError, type PdnGame } from '../../core/index.js';
import type { ReviewOptions } from '../../review/index.js';
import { EXIT } from '../exit.js';
import type { Flags, FlagValues } from '../flags.js';
import { Output, OUTPUT } from '../output.js';
import { exitCodeOf, readFiles } from '../read-games.js';
import { READING_PDN, SEARCH_LIMITS, THREADS } from '../shared-flags.js';
import { onInterrupt } from '../signals.js';
import { StoredFile, TABLES, WEIGHTS } from '../stored-files.js';
import type { Terminal } from '../terminal.js';
import { Lanes } from './lanes.js';
import { Reviewer } from './reviewer.js';

export const BATCH_FLAGS = {
  ...READING_PDN,
  ...SEARCH_LIMITS,
  nodes: { ...SEARCH_LIMITS.nodes, default: '30000', unless: ['depth', 'milliseconds'] },
  ...TABLES,
  ...WEIGHTS,
  ...THREADS,
  ...OUTPUT,
} as const satisfies Flags;

/** A game that has had its turn. */
export interface Studied<Result> {
  readonly game: PdnGame;
  /** Among the games of all the files, from 1. */
  readonly number: number;
  readonly file: string;
  /** There is none if the game could not be read or searched. */
  readonly result: Result | undefined;
}

interface Task<Result> {
  study(game: PdnGame, options: ReviewOptions): Promise<Result>;
  /** Called for each game, in the order of the files. */
  report(studied: Studied<Result>, output: Output): Promise<void>;
  finish?(output: Output): void;
}

/** Studies each game of some files, one on each core. Returns the exit code. */
export function runBatch<Result>(
  files: string[],
  flags: FlagValues<typeof BATCH_FLAGS>,
  terminal: Terminal,
  task: Task<Result>,
): Promise<number> {
  return Output.during(flags, {}, terminal, (output) =>
    studyAll(files, flags, terminal, task, output),
  );
}

async function studyAll<Result>(
  files: string[],
  flags: FlagValues<typeof BATCH_FLAGS>,
  terminal: Terminal,
  task: Task<Result>,
  output: Output,
): Promise<number> {
  const { depth, nodes, milliseconds, threads = availableParallelism() } = flags;
  const tables = await StoredFile.read('tables', flags.tables, flags.variant);
  const weights = await StoredFile.read('weights', flags.weights, flags.variant);

  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  const reviewers = Array.from({ length: threads }, () => new Reviewer(terminal, weights?.bytes));
  const lanes = new Lanes(reviewers, controller);
  let exitCode: number = EXIT.success;
  let interruption: number | undefined;
  const stopListening = onInterrupt((code) => {
    interruption = code;
    // A second signal ends the process, should a reader hold up the last write.
    stopListening();
    controller.abort();
  });

  let games = 0;
  async function visit(game: PdnGame, name: string): Promise<void> {
    if (game.problems.some(({ code }) => code === 'no-game')) return;
    const number = ++games;
    const { variant } = game;
    const [weightsMisfit, tablesMisfit] = [weights, tables].map(
      (file) => variant && file?.misfitFor(variant),
    );
    for (const misfit of [weightsMisfit, tablesMisfit]) {
      if (misfit) terminal.printError(`game ${number}: ${misfit}`);
    }
    const solved =
      variant && tables && !tablesMisfit ? { variant, bytes: tables.bytes } : undefined;
    const onProgress: ReviewOptions['onProgress'] = ({ done, total }) => {
      terminal.progress(`game ${number}: ${done} of ${total} positions`);
    };
    const passOver = (error: unknown): undefined => {
      if (!(error instanceof DraughtsError)) throw error;
      terminal.printError(`${name}: game ${number}: ${error.message}`);
      exitCode = EXIT.badInput;
    };
    await lanes.add(
      async (reviewer) => {
        const searcher = reviewer.searcherFor(solved);
        const options = { searcher, depth, nodes, milliseconds, signal, onProgress };
        return game.start && task.study(game, options).catch(passOver);
      },
      (result) => task.report({ game, number, file: name, result }, output),
    );
  }

  try {
    const tally = await readFiles(files, flags, terminal, visit, { signal });
    await lanes.finish();
    exitCode = Math.max(exitCode, exitCodeOf(tally));
    task.finish?.(output);
    return exitCode;
  } catch (error) {
    const cause: unknown = signal.aborted ? signal.reason : error;
    controller.abort();
    await lanes.settle();
    if (interruption === undefined) throw cause;
    return interruption;
  } finally {
    stopListening();
    for (const reviewer of reviewers) reviewer.close();
  }
}
