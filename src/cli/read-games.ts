import { createReadStream } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { type PdnGame, readPdn } from '../core/index.js';
import { EXIT, UsageError } from './exit.js';
import { causeOf, unpacked } from './files.js';
import type { FlagValues } from './flags.js';
import { ProblemLog } from './problem-log.js';
import type { READING_PDN } from './shared-flags.js';
import type { Terminal } from './terminal.js';

export const FILES_HELP =
  'A FILE is PDN or a list of FENs, and may be gzipped; - is standard input.';

interface Tally {
  games: number;
  errors: number;
  warnings: number;
  unreadableFiles: number;
}

interface Reading {
  /** Called with each problem, as a line. */
  readonly report?: (line: string) => Promise<void> | void;
  /** Other games are passed over, with their problems. */
  readonly isWanted?: (game: PdnGame) => boolean;
  /** Stops the reading, which then throws, even while it waits for input. */
  readonly signal?: AbortSignal;
}

/** Visits each game of each file. A file that cannot be read is reported, and costs no other. */
export async function readFiles(
  files: string[],
  { variant, encoding }: FlagValues<typeof READING_PDN>,
  terminal: Terminal,
  visit: (game: PdnGame, file: string) => Promise<void> | void,
  { report = terminal.printError.bind(terminal), isWanted, signal }: Reading = {},
): Promise<Tally> {
  if (files.length === 0) throw new UsageError('name a PDN file, or - for standard input');
  const tally = { games: 0, errors: 0, warnings: 0, unreadableFiles: 0 };

  function passOver(file: string, cause: string): void {
    terminal.printError(`draughtskit: cannot read ${file}: ${cause}`);
    tally.unreadableFiles++;
  }

  async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
    try {
      const stream = file === '-' ? terminal.stdin : createReadStream(file);
      yield* unpacked(signal ? addAbortSignal(signal, stream) : stream);
    } catch (error) {
      signal?.throwIfAborted();
      passOver(file, causeOf(error));
    }
  }

  for (const file of files) {
    const log = new ProblemLog(file === '-' ? '<stdin>' : file);
    for await (const game of readPdn(chunksOf(file), { variant, encoding })) {
      const notText = game.problems.find(({ code }) => code === 'not-text');
      if (notText) {
        passOver(file, notText.message);
        break;
      }
      terminal.progress(`${++tally.games} games read`);
      if (isWanted?.(game) === false) continue;
      for (const { severity } of game.problems) tally[`${severity}s`]++;
      for (const line of log.add(game.problems)) await report(line);
      await visit(game, log.file);
    }
    for (const line of log.finish()) await report(line);
  }
  return tally;
}

export function exitCodeOf({ errors, unreadableFiles }: Tally): number {
  return unreadableFiles > 0 ? EXIT.badUsage : errors > 0 ? EXIT.badInput : EXIT.success;
}
