import {
  DraughtsError,
  formatPdn,
  type GameTree,
  parsePdn,
  type PdnGame,
  type PdnMove,
  treeFromPdn,
} from '../core/index.js';
import { counted } from '../plumbing/text.js';
import { defineCommand } from './command.js';
import { EXIT, UsageError } from './exit.js';
import { type Flags, type FlagValues, wholeNumber } from './flags.js';
import { Output, OUTPUT } from './output.js';
import { exitCodeOf, FILES_HELP, readFiles } from './read-games.js';
import { READING_PDN } from './shared-flags.js';
import type { Terminal } from './terminal.js';

const FLAGS = {
  plies: { takes: wholeNumber(), description: 'How much of each game is taken; by default, all' },
  ...READING_PDN,
  ...OUTPUT,
} as const satisfies Flags;

/** More could not be written in the million characters that are read of one game. */
const MAX_MOVES = 200_000;

export const mergeCommand = defineCommand({
  name: 'merge',
  operands: ['FILE...'],
  summary: 'Merge games into one game with variations, such as a repertoire',
  details: `${FILES_HELP}\nThe first game gives the rules, the first position and the main line.`,
  examples: ['merge games.pdn --plies 12 --out repertoire.pdn'],
  flags: FLAGS,
  inputs: (files) => files,
  run: (files, flags, terminal) =>
    Output.during(flags, {}, terminal, (output) => mergeFiles(files, flags, terminal, output)),
});

async function mergeFiles(
  files: string[],
  flags: FlagValues<typeof FLAGS>,
  terminal: Terminal,
  output: Output,
): Promise<number> {
  const notWritten = (cause: string): UsageError =>
    new UsageError(`${output.name} is not written: ${cause}`);
  const tooLarge = notWritten(
    'the tree is too large to be read again as one game; take fewer games, or fewer --plies',
  );
  let tree: GameTree | undefined;
  const count = { games: 0, moves: 0, refused: 0, commands: 0 };
  const tally = await readFiles(files, flags, terminal, (game, file) => {
    if (game.problems.some(({ code }) => code === 'no-game')) return;
    try {
      const target = tree ?? emptyTreeFor(game);
      const { added, leftOut } = target.merge(firstPlies(game, flags.plies ?? Infinity));
      tree = target;
      count.games++;
      count.moves += added;
      count.commands += leftOut.length;
    } catch (error) {
      if (!(error instanceof DraughtsError)) throw error;
      const cause = error.code === 'invalid-pdn' ? 'It could not be read whole' : error.message;
      terminal.printError(`${file}:${game.line}: not merged: ${cause}`);
      count.refused++;
    }
    if (count.moves > MAX_MOVES) throw tooLarge;
  });
  if (tally.unreadableFiles > 0) throw notWritten('a file could not be read');
  if (!tree) throw new DraughtsError('invalid-pdn', notWritten('no game could be merged').message);

  const [merged] = parsePdn(tree.toPdn()) as [PdnGame];
  if (merged.problems.some(({ code }) => code.startsWith('too-'))) throw tooLarge;
  // The main line may end in a win on the board, which is one game's result.
  const tags = Object.fromEntries(
    Object.entries(merged.tags).filter(([name]) => name !== 'Result'),
  );
  await output.add(formatPdn({ ...merged, tags, result: undefined, winner: undefined }));

  const { games, moves, refused, commands } = count;
  if (commands > 0) {
    terminal.printError(
      `Left out ${counted(commands, 'command')}, such as a time or a score, where an earlier game has its own for the move`,
    );
  }
  output.tell(
    `${output.name}: ${tree.variant.name}, ${counted(games, 'game')}, ${counted(moves, 'move')}` +
      (refused > 0 ? `; ${counted(refused, 'game')} not merged` : ''),
  );
  return refused > 0 ? EXIT.badInput : exitCodeOf(tally);
}

/** It states its rules, even if they were a guess: a main line alone might be guessed otherwise. */
function emptyTreeFor(game: PdnGame): GameTree {
  const bare = { tags: {}, comments: [], moves: [], result: undefined, winner: undefined };
  return treeFromPdn({ ...game, ...bare, guessedFrom: undefined, finalSetup: undefined });
}

function firstPlies(game: PdnGame, plies: number): PdnGame {
  const moves = cut(game.moves, plies);
  if (moves.length < plies) return { ...game, moves };
  // An error ends the main line, so it lies in the part that is not taken.
  const problems = game.problems.filter(({ severity }) => severity !== 'error');
  return { ...game, moves, problems, unread: '', finalSetup: undefined };
}

function cut(line: readonly PdnMove[], plies: number): PdnMove[] {
  return line.slice(0, plies).map((step, index) => ({
    ...step,
    variations: step.variations.map((variation) => cut(variation, plies - index)),
  }));
}
