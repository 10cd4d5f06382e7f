import { createReadStream } from 'node:fs';
import {
  formatFen,
  formatMove,
  formatPdn,
  getVariant,
  type PdnGame,
  readPdn,
} from '../core/index.js';
import { type Command, EXIT, type Flags, UsageError } from './command.js';
import { causeOf, textBytesOf } from './files.js';
import { ProblemLog } from './problem-log.js';
import type { Terminal } from './terminal.js';

interface Tally {
  games: number;
  errors: number;
  warnings: number;
  unreadableFiles: number;
}

/**
 * Visits each game of each file, and gives its problems to `report` as lines. A file that cannot
 * be read is reported, and costs no other.
 */
async function readFiles(
  files: string[],
  flags: Flags,
  terminal: Terminal,
  report: (line: string) => Promise<void> | void,
  visit: (game: PdnGame, file: string) => Promise<void>,
): Promise<Tally> {
  if (files.length === 0) throw new UsageError('name a PDN file, or - for standard input');
  const options = {
    variant: flags.variant === undefined ? undefined : getVariant(flags.variant),
    encoding: flags.encoding,
  };
  const tally = { games: 0, errors: 0, warnings: 0, unreadableFiles: 0 };

  async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
    try {
      yield* textBytesOf(file === '-' ? terminal.stdin : createReadStream(file));
    } catch (error) {
      terminal.printError(`draughtskit: cannot read ${file}: ${causeOf(error)}`);
      tally.unreadableFiles++;
    }
  }

  for (const file of files) {
    const log = new ProblemLog(file === '-' ? '<stdin>' : file);
    for await (const game of readPdn(chunksOf(file), options)) {
      tally.games++;
      for (const { severity } of game.problems) tally[`${severity}s`]++;
      for (const line of log.add(game.problems)) await report(line);
      await visit(game, log.file);
      terminal.progress(`${tally.games} games read`);
    }
    for (const line of log.finish()) await report(line);
  }
  return tally;
}

function exitCodeOf({ errors, unreadableFiles }: Tally): number {
  return unreadableFiles > 0 ? EXIT.badUsage : errors > 0 ? EXIT.badInput : EXIT.success;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function toJsonLine(
  { tags, variant, start, moves, result, winner, unread, problems }: PdnGame,
  fullRoute: boolean | undefined,
): string {
  return JSON.stringify({
    tags,
    variant: variant?.id,
    fen: start && formatFen(start),
    moves: moves.map(({ move, before, after }) => ({
      move: formatMove(before, move, { fullRoute }),
      fen: formatFen(after),
    })),
    result,
    winner,
    unread: unread || undefined,
    problems,
  });
}

export const checkCommand: Command = {
  usage: 'check FILE...',
  summary: 'Check every move of PDN files or lists of FENs, and list the problems',
  examples: ['check archive.pdn', 'check --variant english problems/*.pdn'],
  flags: ['variant', 'encoding', 'json'],
  async run(files, flags, terminal) {
    const report = async (line: string): Promise<void> => {
      if (!flags.json) await terminal.print(line);
    };
    const tally = await readFiles(files, flags, terminal, report, async ({ problems }, file) => {
      for (const problem of flags.json ? problems : []) {
        await terminal.print(JSON.stringify({ file, ...problem }));
      }
    });
    const { games, errors, warnings } = tally;
    const summary = [
      counted(games, 'game'),
      counted(errors, 'error'),
      counted(warnings, 'warning'),
    ].join(', ');
    await terminal.print(flags.json ? JSON.stringify({ games, errors, warnings }) : summary);
    return exitCodeOf(tally);
  },
};

export const convertCommand: Command = {
  usage: 'convert FILE...',
  summary: 'Rewrite PDN as clean PDN 3.0, or as JSON Lines with a FEN for each move',
  examples: ['convert old.pdn > clean.pdn', 'convert - --json < games.pdn'],
  flags: ['variant', 'encoding', 'full-route', 'json'],
  async run(files, flags, terminal) {
    const fullRoute = flags['full-route'];
    const report = (line: string): void => {
      terminal.printError(line);
    };
    const tally = await readFiles(files, flags, terminal, report, async (game) => {
      await terminal.print(
        flags.json ? toJsonLine(game, fullRoute) : formatPdn(game, { fullRoute }),
      );
    });
    return exitCodeOf(tally);
  },
};
