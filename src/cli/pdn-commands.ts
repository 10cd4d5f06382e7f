import { formatFen, formatMove, formatPdn, type PdnGame } from '../core/index.js';
import type { Command } from './command.js';
import { counted, exitCodeOf, readFiles } from './read-games.js';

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
    const visit = async ({ problems }: PdnGame, file: string): Promise<void> => {
      for (const problem of flags.json ? problems : []) {
        await terminal.print(JSON.stringify({ file, ...problem }));
      }
    };
    const tally = await readFiles(files, flags, terminal, visit, report);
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
    const tally = await readFiles(files, flags, terminal, async (game) => {
      await terminal.print(
        flags.json ? toJsonLine(game, fullRoute) : formatPdn(game, { fullRoute }),
      );
    });
    return exitCodeOf(tally);
  },
};
