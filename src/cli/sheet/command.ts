import { DraughtsError, type PdnGame, Position } from '../../core/index.js';
import { counted } from '../../plumbing/text.js';
import { defineCommand } from '../command.js';
import { EXIT, UsageError } from '../exit.js';
import { anyText } from '../flags.js';
import { Output, OUTPUT } from '../output.js';
import { exitCodeOf, FILES_HELP, readFiles } from '../read-games.js';
import { READING_PDN } from '../shared-flags.js';
import { pageOf } from './page.js';
import { type Problem, problemOf } from './problem.js';

export const sheetCommand = defineCommand({
  name: 'sheet',
  operands: ['FILE...'],
  summary: 'Lay out problems or puzzles as a page to print, with the solutions last',
  details: `${FILES_HELP}\nGames that start from the usual position are left out.`,
  examples: ['sheet puzzles.pdn --out sheet.html', 'sheet fens.txt -v russian --out sheet.html'],
  flags: {
    title: { takes: anyText('TEXT'), default: 'Problems', description: 'The heading' },
    flip: { description: 'Put Black at the bottom' },
    ...READING_PDN,
    ...OUTPUT,
  },
  inputs: (files) => files,
  run: (files, flags, terminal) =>
    Output.during(flags, {}, terminal, async (output) => {
      const problems: Problem[] = [];
      const games = { count: 0, first: '' };
      let unknown = 0;
      const tally = await readFiles(files, flags, terminal, (game, file) => {
        if (!game.start) {
          if (game.problems.some(({ code }) => code === 'unknown-variant')) unknown++;
        } else if (isSetUp(game, game.start)) {
          problems.push(problemOf(game));
        } else if (games.count++ === 0) {
          games.first = `${file}:${game.line}`;
        }
      });
      if (games.count > 0) {
        terminal.printError(
          `Left out ${counted(games.count, 'game')} with no set-up position, the first at ${games.first}; the puzzles command finds positions in games`,
        );
      }
      if (unknown > 0) {
        terminal.printError(
          `Left out ${counted(unknown, 'position')} whose rules are not known; give them with --variant`,
        );
      }
      const notWritten = `${output.name} is not written`;
      if (tally.unreadableFiles > 0) {
        throw new UsageError(`${notWritten}: a file could not be read`);
      }
      if (problems.length === 0) {
        throw new DraughtsError('invalid-pdn', `${notWritten}: there is no position to print`);
      }
      for (const part of pageOf(problems, flags.title, flags.flip ? 'black' : 'white')) {
        await output.add(part);
      }
      const solved = problems.filter(({ hasMoves }) => hasMoves).length;
      output.tell(
        `${output.name}: ${counted(problems.length, 'diagram')}, ${counted(solved, 'solution')}`,
      );
      return unknown > 0 ? EXIT.badInput : exitCodeOf(tally);
    }),
});

/** Some programs give every game a FEN, so the usual start counts only as a FEN with no moves. */
function isSetUp({ tags, moves, unread }: PdnGame, start: Position): boolean {
  const isUsual = Position.initial(start.variant).withTurn(start.turn).equals(start);
  return !isUsual || (moves.length === 0 && !unread && Boolean(tags.FEN));
}
