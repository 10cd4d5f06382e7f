import { counted } from '../plumbing/text.js';
import { formatMove, getVariant, type Variant } from '../core/index.js';
import { OpeningBook } from '../openings/index.js';
import { type Command, EXIT, type Flags, numberIn, UsageError } from './command.js';
import { exitCodeOf, readFiles } from './read-games.js';
import { setUp, takeVariant } from './set-up.js';
import { loadFile, saveFile } from './stored-files.js';
import type { Terminal } from './terminal.js';

async function build(
  files: string[],
  out: string,
  flags: Flags,
  terminal: Terminal,
): Promise<number> {
  const plies = numberIn(flags, 'plies');
  const create = (variant: Variant): OpeningBook => new OpeningBook(variant, { plies });
  let book = flags.variant === undefined ? undefined : create(getVariant(flags.variant));
  let others = 0;
  let code: number = EXIT.success;
  await saveFile(out, async () => {
    const tally = await readFiles(files, flags, terminal, (game) => {
      if (!game.variant || game.moves.length === 0) return;
      book ??= create(game.variant);
      if (game.variant === book.variant) book.add(game);
      else others++;
    });
    code = exitCodeOf(tally);
    if (tally.unreadableFiles > 0 || !book?.games) {
      throw new UsageError(
        `${out} is not written: ${tally.unreadableFiles > 0 ? 'a file could not be read' : 'no game has moves'}`,
      );
    }
    return book.toBytes();
  });
  const { variant, games, size } = book!;
  if (others > 0) {
    terminal.printError(
      `Left out ${counted(others, 'game')} not read as ${variant.id}; --variant reads all as one`,
    );
  }
  await terminal.print(
    `${out}: ${variant.name}, ${counted(games, 'game')}, ${counted(size, 'position')}`,
  );
  return code;
}

async function show(
  operands: string[],
  file: string,
  flags: Flags,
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

export const bookCommand: Command = {
  usage: 'book FILE... | VARIANT [MOVE...]',
  summary: "Build an opening book with --out, or show a position's moves with --book",
  examples: ['book games.pdn --plies 20 --out games.book', 'book english 11-15 --book games.book'],
  flags: ['variant', 'encoding', 'plies', 'out', 'book', 'fen', 'json'],
  async run(operands, flags, terminal) {
    const { out, book } = flags;
    const stray = (
      out === undefined ? (['plies', 'encoding'] as const) : (['fen', 'json'] as const)
    ).find((name) => name in flags);
    if (stray) {
      throw new UsageError(`--${stray} goes with ${out === undefined ? '--out' : '--book'}`);
    }
    if (out !== undefined && book === undefined) return build(operands, out, flags, terminal);
    if (book !== undefined && out === undefined) return show(operands, book, flags, terminal);
    throw new UsageError('give either --out, to build a book, or --book, to show its moves');
  },
};
