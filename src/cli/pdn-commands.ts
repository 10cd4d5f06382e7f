import { gameFilter } from '../archives/index.js';
import { counted } from '../plumbing/text.js';
import { formatFen, formatMove, formatPdn, type PdnFormat, type PdnGame } from '../core/index.js';
import { choiceIn, type Command, type Flags, numberIn, UsageError } from './command.js';
import { exitCodeOf, readFiles } from './read-games.js';

const WRITING_FLAGS = ['full-route', 'squares', 'separator', 'terminator', 'json'] as const;

/** How the flags would have a game written. */
function writerFor(flags: Flags): (game: PdnGame) => string {
  const format: PdnFormat = {
    fullRoute: flags['full-route'],
    squares: choiceIn(flags, 'squares', ['numeric', 'algebraic']),
    captureSeparator: choiceIn(flags, 'separator', ['x', 'game-type']),
    terminator: choiceIn(flags, 'terminator', ['*', 'result']),
  };
  return (game) => (flags.json ? toJsonLine(game, format) : formatPdn(game, format));
}

function toJsonLine(
  { tags, variant, start, moves, result, winner, unread, problems }: PdnGame,
  { fullRoute, squares }: PdnFormat,
): string {
  return JSON.stringify({
    tags,
    variant: variant?.id,
    fen: start && formatFen(start, { squares }),
    moves: moves.map(({ move, before, after }) => ({
      move: formatMove(before, move, { fullRoute, squares }),
      fen: formatFen(after, { squares }),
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
};

export const convertCommand: Command = {
  usage: 'convert FILE...',
  summary: 'Rewrite PDN as clean PDN 3.0, or as JSON Lines with a FEN for each move',
  examples: ['convert old.pdn > clean.pdn', 'convert - --json < games.pdn'],
  flags: ['variant', 'encoding', ...WRITING_FLAGS],
  async run(files, flags, terminal) {
    const write = writerFor(flags);
    return exitCodeOf(
      await readFiles(files, flags, terminal, (game) => terminal.print(write(game))),
    );
  },
};

function tagOf(text: string): [string, string] {
  const [, name, part] = /^([^=]+)=([^]*)$/.exec(text) ?? [];
  if (name === undefined) throw new UsageError(`--tag must be NAME=TEXT, not "${text}"`);
  return [name, part!];
}

export const filterCommand: Command = {
  usage: 'filter FILE...',
  summary: 'Write the games that match',
  examples: [
    'filter archive.pdn --player tinsley --from 1950 --to 1959 --unique',
    'filter *.pdn --tag Event=open --result draw',
  ],
  flags: [
    'variant',
    'encoding',
    'player',
    'tag',
    'from',
    'to',
    'result',
    'min-plies',
    'max-plies',
    'fen',
    'unique',
    ...WRITING_FLAGS,
  ],
  async run(files, flags, terminal) {
    const { player, tag = [], from, to, result, fen, unique } = flags;
    const [minPlies, maxPlies] = [numberIn(flags, 'min-plies', 0), numberIn(flags, 'max-plies', 0)];
    const tests = [
      ...tag.map((text) => gameFilter({ tags: Object.fromEntries([tagOf(text)]) })),
      gameFilter({ player, from, to, result, minPlies, maxPlies, fen, unique }),
    ];
    const write = writerFor(flags);
    const isWanted = (game: PdnGame): boolean => tests.every((test) => test(game));
    return exitCodeOf(
      await readFiles(files, flags, terminal, (game) => terminal.print(write(game)), { isWanted }),
    );
  },
};
