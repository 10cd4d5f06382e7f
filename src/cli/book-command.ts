import { rulesNumberer } from '../common/rules-numberer.js';
import { counted } from '../plumbing/text.js';
import { formatMove, formatPdn, parsePdn, type Variant } from '../core/index.js';
import { OpeningBook } from '../openings/index.js';
import { defineCommand } from './command.js';
import { EXIT, UsageError } from './exit.js';
import { anyText, type Flags, type FlagValues, wholeNumber } from './flags.js';
import { Output, OUTPUT } from './output.js';
import { exitCodeOf, FILES_HELP, readFiles } from './read-games.js';
import { POSITION_HELP, positionInputs, setUp, takeVariant } from './set-up.js';
import { JSON_OUTPUT, POSITION, READING_PDN } from './shared-flags.js';
import { loadFile } from './stored-files.js';
import type { Terminal } from './terminal.js';

const FLAGS = {
  variant: {
    ...POSITION.variant,
    description: "The rules, in place of VARIANT or the first game's",
  },
  ...OUTPUT,
  plies: {
    takes: wholeNumber(),
    default: '20',
    goesWith: 'out',
    description: 'How much of each game goes into the book',
  },
  encoding: { ...READING_PDN.encoding, goesWith: 'out' },
  book: { takes: anyText('FILE'), description: "Show this book's moves" },
  fen: { ...POSITION.fen, goesWith: 'book' },
  json: { ...JSON_OUTPUT.json, goesWith: 'book' },
} as const satisfies Flags;

type BookFlags = FlagValues<typeof FLAGS>;

async function build(
  files: string[],
  output: Output,
  flags: BookFlags,
  terminal: Terminal,
): Promise<number> {
  const { plies } = flags;
  const create = (variant: Variant): OpeningBook => new OpeningBook(variant, { plies });
  let book = flags.variant && create(flags.variant);
  let others = 0;
  const numberOf = rulesNumberer();
  const tally = await readFiles(files, flags, terminal, (game) => {
    if (!game.variant || game.moves.length === 0) return;
    book ??= create(game.variant);
    const { variant } = book;
    if (numberOf(game.variant) !== numberOf(variant)) others++;
    // A book takes one variant object, and the same rules may come as another, such as by a new name.
    else book.add(game.variant === variant ? game : parsePdn(formatPdn(game), { variant })[0]!);
  });
  if (tally.unreadableFiles > 0 || !book?.games) {
    const cause = tally.unreadableFiles > 0 ? 'a file could not be read' : 'no game has moves';
    throw new UsageError(`${output.name} is not written: ${cause}`);
  }
  await output.save(book.toBytes());
  const { variant, games, size } = book;
  if (others > 0) {
    terminal.printError(
      `Left out ${counted(others, 'game')} under other rules than the first one's (${variant.name}); --variant chooses the rules`,
    );
  }
  output.tell(
    `${output.name}: ${variant.name}, ${counted(games, 'game')}, ${counted(size, 'position')}`,
  );
  return exitCodeOf(tally);
}

async function show(
  operands: string[],
  file: string,
  flags: BookFlags,
  terminal: Terminal,
): Promise<number> {
  const game = await setUp(...takeVariant(operands, flags), flags, terminal);
  const book = await loadFile(file, (bytes) => OpeningBook.fromBytes(game.variant, bytes));
  const moves = book
    .moves(game.position)
    .map((entry) => ({ ...entry, move: formatMove(game.position, entry.move) }));
  if (flags.json) {
    await terminal.print(JSON.stringify({ fen: game.toFen(), moves }));
  } else if (moves.length === 0) {
    terminal.printError('The book has no moves here');
  } else {
    const rows = [
      ['move', 'games', 'wins', 'draws', 'losses'],
      ...moves.map((entry) => Object.values(entry).map(String)),
    ];
    await terminal.print(
      rows
        .map(
          ([move, ...counts]) =>
            move!.padEnd(10) + counts.map((count) => count.padStart(8)).join(''),
        )
        .join('\n'),
    );
  }
  return EXIT.success;
}

export const bookCommand = defineCommand({
  name: 'book',
  operands: ['FILE... --out BOOK', 'VARIANT [MOVE...] --book BOOK'],
  summary: "Build an opening book with --out, or show a position's moves with --book",
  details: `${FILES_HELP}\n${POSITION_HELP}`,
  examples: ['book games.pdn --plies 20 --out games.book', 'book english 11-15 --book games.book'],
  flags: FLAGS,
  inputs: (operands, flags) =>
    flags.book === undefined ? operands : [flags.book, ...positionInputs(operands, flags)],
  async run(operands, flags, terminal) {
    const { out, book } = flags;
    if (out !== undefined && book === undefined) {
      return Output.during(flags, { isBinary: true }, terminal, (output) =>
        build(operands, output, flags, terminal),
      );
    }
    if (book !== undefined && out === undefined) return show(operands, book, flags, terminal);
    throw new UsageError('give either --out, to build a book, or --book, to show its moves');
  },
});
