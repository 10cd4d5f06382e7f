import { counted } from '../plumbing/text.js';
import { formatFen, formatMove, formatPdn, type PdnFormat, type PdnGame } from '../core/index.js';
import { defineCommand } from './command.js';
import type { FlagValues } from './flags.js';
import { exitCodeOf, FILES_HELP, readFiles } from './read-games.js';
import { JSON_OUTPUT, READING_PDN, WRITING_PDN } from './shared-flags.js';

/** How the flags would have a game written. JSON also gives the ply at which it matched. */
export function writerFor(
  flags: FlagValues<typeof WRITING_PDN>,
): (game: PdnGame, matchPly?: number) => string {
  const format: PdnFormat = {
    fullRoute: flags['full-route'],
    squares: flags.squares,
    captureSeparator: flags.separator,
    terminator: flags.terminator,
  };
  return (game, matchPly) =>
    flags.json ? toJsonLine(game, format, matchPly) : formatPdn(game, format);
}

function toJsonLine(
  { tags, variant, start, moves, result, winner, unread, problems }: PdnGame,
  { fullRoute, squares }: PdnFormat,
  matchPly: number | undefined,
): string {
  return JSON.stringify({
    tags,
    variant: variant?.id,
    fen: start && formatFen(start, { squares }),
    moves: moves.map(({ move, route, before, after }) => ({
      move:
        fullRoute && route
          ? route.map((square) => before.variant.board.name(square, squares)).join('x')
          : formatMove(before, move, { fullRoute, squares }),
      fen: formatFen(after, { squares }),
    })),
    result,
    winner,
    unread: unread || undefined,
    problems,
    matchPly,
  });
}

export const checkCommand = defineCommand({
  name: 'check',
  operands: ['FILE...'],
  summary: 'Check every move of PDN files or lists of FENs, and list the problems',
  details: FILES_HELP,
  examples: ['check archive.pdn', 'check --variant english problems/*.pdn'],
  flags: { ...READING_PDN, ...JSON_OUTPUT },
  inputs: (files) => files,
  async run(files, flags, terminal) {
    const report = async (line: string): Promise<void> => {
      if (!flags.json) await terminal.printLines(line);
    };
    const visit = async ({ problems }: PdnGame, file: string): Promise<void> => {
      for (const problem of flags.json ? problems : []) {
        await terminal.print(JSON.stringify({ file, ...problem }));
      }
    };
    const tally = await readFiles(files, flags, terminal, visit, { report });
    const { games, errors, warnings } = tally;
    const summary = [
      counted(games, 'game'),
      counted(errors, 'error'),
      counted(warnings, 'warning'),
    ].join(', ');
    await terminal.print(flags.json ? JSON.stringify({ games, errors, warnings }) : summary);
    return exitCodeOf(tally);
  },
});

export const convertCommand = defineCommand({
  name: 'convert',
  operands: ['FILE...'],
  summary: 'Rewrite PDN as clean PDN 3.0, or as JSON Lines with a FEN for each move',
  details: FILES_HELP,
  examples: ['convert old.pdn > clean.pdn', 'convert - --json < games.pdn'],
  flags: { ...READING_PDN, ...WRITING_PDN },
  inputs: (files) => files,
  async run(files, flags, terminal) {
    const write = writerFor(flags);
    return exitCodeOf(
      await readFiles(files, flags, terminal, (game) => terminal.print(write(game))),
    );
  },
});
