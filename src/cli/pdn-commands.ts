import { gameFilter } from '../archives/index.js';
import { mustBeText } from '../plumbing/checks.js';
import { counted } from '../plumbing/text.js';
import { formatFen, formatMove, formatPdn, type PdnFormat, type PdnGame } from '../core/index.js';
import { defineCommand } from './command.js';
import { UsageError } from './exit.js';
import { anyText, type Argument, type FlagValues, wholeNumber } from './flags.js';
import { exitCodeOf, FILES_HELP, readFiles } from './read-games.js';
import { JSON_OUTPUT, READING_PDN, WRITING_PDN } from './shared-flags.js';

/** How the flags would have a game written. */
function writerFor(flags: FlagValues<typeof WRITING_PDN>): (game: PdnGame) => string {
  const format: PdnFormat = {
    fullRoute: flags['full-route'],
    squares: flags.squares,
    captureSeparator: flags.separator,
    terminator: flags.terminator,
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

const TAG: Argument<Record<string, string>> = {
  name: 'NAME=TEXT',
  read(place, text) {
    const [, name, part] = /^([^=]+)=([^]*)$/.exec(text) ?? [];
    if (name === undefined) throw new UsageError(mustBeText(place, TAG.name, text));
    return { [name]: part! };
  },
};

export const filterCommand = defineCommand({
  name: 'filter',
  operands: ['FILE...'],
  summary: 'Write the games that match',
  details: FILES_HELP,
  examples: [
    'filter archive.pdn --player tinsley --from 1950 --to 1959 --unique',
    'filter *.pdn --tag Event=open --result draw',
  ],
  flags: {
    player: {
      takes: anyText('TEXT'),
      repeats: true,
      description: "Part of either player's name, in any case",
    },
    tag: { takes: TAG, repeats: true, description: "Part of a tag's value" },
    from: { takes: anyText('DATE'), description: 'The earliest date, such as 1990 or 1990-05-17' },
    to: { takes: anyText('DATE'), description: 'The latest date' },
    result: {
      takes: anyText('RESULT'),
      description: 'white, black, draw, unknown, or a score such as 1-0',
    },
    'min-plies': { takes: wholeNumber(0), description: 'The shortest game' },
    'max-plies': { takes: wholeNumber(0), description: 'The longest game' },
    fen: { takes: anyText('FEN'), description: 'A position that the main line reaches' },
    unique: { description: 'Leave out games with the same moves as an earlier one' },
    ...READING_PDN,
    ...WRITING_PDN,
  },
  inputs: (files) => files,
  async run(files, flags, terminal) {
    const { player, tag, from, to, result, fen, unique } = flags;
    const { 'min-plies': minPlies, 'max-plies': maxPlies } = flags;
    const tests = [
      ...tag.map((tags) => gameFilter({ tags })),
      gameFilter({ player, from, to, result, minPlies, maxPlies, fen, unique }),
    ];
    const write = writerFor(flags);
    const isWanted = (game: PdnGame): boolean => tests.every((test) => test(game));
    return exitCodeOf(
      await readFiles(files, flags, terminal, (game) => terminal.print(write(game)), { isWanted }),
    );
  },
});
