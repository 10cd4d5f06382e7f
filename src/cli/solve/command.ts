import { isSameVariant } from '../../common/arguments.js';
import {
  DraughtsError,
  type Game,
  gameFromPdn,
  type PdnGame,
  Position,
  type Variant,
} from '../../core/index.js';
import { type EndgameTables, solve, type Verdict } from '../../endgames/index.js';
import { counted } from '../../plumbing/text.js';
import { defineCommand } from '../command.js';
import { EXIT, UsageError } from '../exit.js';
import { type Flags, type FlagValues, wholeNumber } from '../flags.js';
import { exitCodeOf, FILES_HELP, readFiles } from '../read-games.js';
import { POSITION_HELP, positionInputs, setUp, takeVariant } from '../set-up.js';
import { JSON_OUTPUT, POSITION, READING_PDN } from '../shared-flags.js';
import { StoredFile, TABLES, tablesFrom, tablesIn } from '../stored-files.js';
import type { Terminal } from '../terminal.js';
import { isVariantFile } from '../variant-files.js';
import { type Check, checkProblem } from './problem.js';
import { type Report, rulingOn } from './ruling.js';

const FLAGS = {
  ...READING_PDN,
  ...POSITION,
  adjourned: { description: 'Rule on the last position even of a game that was set up' },
  nodes: {
    takes: wholeNumber(),
    description: 'The work to allow for each position; by default, about a second of it',
  },
  megabytes: { takes: wholeNumber(1, 4000), default: '1000', description: 'The memory to allow' },
  ...TABLES,
  ...JSON_OUTPUT,
} as const satisfies Flags;

type SolveFlags = FlagValues<typeof FLAGS>;

function namesFiles([first = '']: string[], { fen }: SolveFlags): boolean {
  return fen === undefined && !isVariantFile(first) && /^-$|[/\\]|\.[a-z]+$/i.test(first);
}

function verdictOn(
  game: Game,
  tables: EndgameTables | undefined,
  { nodes, megabytes }: SolveFlags,
  terminal: Terminal,
): Verdict {
  return solve(game, {
    tables,
    nodes,
    maxBytes: 1e6 * megabytes,
    onProgress({ done, total }) {
      terminal.progress(`${game.toFen()}: ${done} of at most ${total} nodes`);
    },
  });
}

function print({ lines, json }: Report, flags: SolveFlags, terminal: Terminal): Promise<void> {
  return terminal.printLines(...(flags.json ? [JSON.stringify(json)] : lines));
}

/** A problem starts from a set-up, and gives a solution or a result. */
function isProblem({ start, moves, winner }: PdnGame, variant: Variant): boolean {
  return !start!.equals(Position.initial(variant)) && (moves.length > 0 || winner !== undefined);
}

function summaryOf(checks: readonly Pick<Check, 'isSound' | 'isUnique'>[]): string {
  const count = (field: 'isSound' | 'isUnique', answer: boolean | null): number =>
    checks.filter((check) => check[field] === answer).length;
  const ways = `${count('isUnique', true)} with one way, ${count('isUnique', false)} with more`;
  const rest = `${count('isSound', false)} faulty, ${count('isSound', null)} not settled`;
  return `${counted(checks.length, 'problem')}: ${count('isSound', true)} sound (${ways}), ${rest}`;
}

async function solveFiles(files: string[], flags: SolveFlags, terminal: Terminal): Promise<number> {
  let loaded: EndgameTables | undefined;
  const load = (variant: Variant, bytes: Uint8Array): EndgameTables =>
    (loaded =
      loaded && isSameVariant(loaded.variant, variant) ? loaded : tablesFrom(variant, bytes));
  const stored = await StoredFile.read('tables', flags.tables, flags.variant, load);
  const checks: Pick<Check, 'isSound' | 'isUnique'>[] = [];
  let refused = 0;
  let withoutRules = 0;

  function tablesFor(variant: Variant, place: string): EndgameTables | undefined {
    const misfit = stored?.misfitFor(variant);
    if (misfit) terminal.printError(`${place}: ${misfit}`);
    return stored && !misfit ? load(variant, stored.bytes) : undefined;
  }

  function reportOn(pdn: PdnGame, game: Game, place: string): Report {
    const tables = tablesFor(game.variant, place);
    const solveGame = (now: Game): Verdict => verdictOn(now, tables, flags, terminal);
    game.reopen();
    if (flags.adjourned || !isProblem(pdn, game.variant)) return rulingOn(game, solveGame(game));
    const solution = game.history.map(({ move }) => move);
    while (game.ply > 0) game.undo();
    const { isSound, isUnique, ...report } = checkProblem(game, solution, pdn.winner, solveGame);
    checks.push({ isSound, isUnique });
    return report;
  }

  const tally = await readFiles(files, flags, terminal, async (pdn, file) => {
    // The reader has reported these.
    if (pdn.problems.some(({ code, severity }) => severity === 'error' || code === 'no-game')) {
      return;
    }
    if (!pdn.start) {
      withoutRules++;
      return;
    }
    const place = `${file}:${pdn.line}`;
    let game: Game;
    try {
      game = gameFromPdn(pdn, { draws: 'claimed' });
    } catch (error) {
      if (!(error instanceof DraughtsError)) throw error;
      terminal.printError(`${place}: error: ${error.message}`);
      refused++;
      return;
    }
    const { lines, json } = reportOn(pdn, game, place);
    const title = [place, pdn.tags.Event, game.variant.name, lines[0]].filter(Boolean).join(': ');
    await print(
      { lines: [title, ...lines.slice(1)], json: { file, tags: pdn.tags, ...json } },
      flags,
      terminal,
    );
  });
  if (checks.length > 0 && !flags.json) await terminal.printLines(summaryOf(checks));
  if (withoutRules > 0) {
    terminal.printError(
      `Left out ${counted(withoutRules, 'game')} whose rules are not known; name them with --variant`,
    );
  }
  const faulty = checks.filter(({ isSound }) => isSound === false).length;
  return exitCodeOf({ ...tally, errors: tally.errors + refused + withoutRules + faulty });
}

export const solveCommand = defineCommand({
  name: 'solve',
  operands: ['VARIANT [MOVE...]', 'FILE...'],
  summary: 'Prove who wins a position or an adjourned game, or check problems',
  details: `${POSITION_HELP}
${FILES_HELP}
Its name needs an extension or a slash. A game in it that starts from a set-up is checked as a
problem, and any other gets a ruling on its last position. A faulty problem makes the exit code 1.`,
  examples: [
    'solve russian --fen W:WKh8,Kd8,Kf8:BKa7:H20',
    'solve problems.pdn --tables english.tables',
  ],
  flags: FLAGS,
  inputs: (operands, flags) => [
    flags.tables,
    ...(namesFiles(operands, flags) ? operands : positionInputs(operands, flags)),
  ],
  async run(operands, flags, terminal) {
    if (namesFiles(operands, flags)) return solveFiles(operands, flags, terminal);
    if (operands.length === 0 && !flags.variant) {
      throw new UsageError('name a variant, such as english or international, or a PDN file');
    }
    const game = await setUp(...takeVariant(operands, flags), flags, terminal);
    const tables = await tablesIn(flags.tables, game.variant);
    await print(rulingOn(game, verdictOn(game, tables, flags, terminal)), flags, terminal);
    return EXIT.success;
  },
});
