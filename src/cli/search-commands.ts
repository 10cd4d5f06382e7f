import {
  formatLine,
  formatMove,
  formatPdn,
  getVariant,
  treeFromPdn,
  type Variant,
} from '../core/index.js';
import { buildTables, type EndgameTables, loadTables } from '../endgames/index.js';
import { search, type SearchLimits, type SearchLine } from '../search/index.js';
import { annotate } from './annotate.js';
import { type Command, EXIT, type Flags, numberIn, UsageError } from './command.js';
import { exitCodeOf, readFiles } from './read-games.js';
import { setUp, statusOf, takeVariant } from './set-up.js';
import { loadFile, saveFile } from './stored-files.js';

const ANNOTATION_NODES = 50_000;

function limitsIn(flags: Flags): SearchLimits | undefined {
  const limits = {
    depth: numberIn(flags, 'depth', 1, 100),
    nodes: numberIn(flags, 'nodes'),
    milliseconds: numberIn(flags, 'milliseconds'),
  };
  return Object.values(limits).some(Boolean) ? limits : undefined;
}

/** With no variant, they are loaded for the one that their first line names. */
async function tablesIn({ tables }: Flags, variant?: Variant): Promise<EndgameTables | undefined> {
  if (tables === undefined) return undefined;
  return loadFile(tables, (bytes) => {
    const id = /"variant":"([\w-]+)"/.exec(new TextDecoder().decode(bytes.subarray(0, 200)))?.[1];
    return loadTables(variant ?? getVariant(id ?? 'international'), bytes, { maxBytes: Infinity });
  });
}

function scoreText({ score, winIn }: Pick<SearchLine, 'score' | 'winIn'>): string {
  if (winIn !== undefined) return `${winIn > 0 ? 'win' : 'loss'} in ${Math.abs(winIn)}`;
  return `${score > 0 ? '+' : ''}${(score / 100).toFixed(2)}`;
}

export const bestCommand: Command = {
  usage: 'best VARIANT [MOVE...]',
  summary: "Search for a position's best lines",
  examples: [
    'best international 32-28 --lines 3',
    'best english --fen W:WK23,K27:B12,K28 --depth 20',
  ],
  flags: ['variant', 'fen', 'depth', 'nodes', 'milliseconds', 'lines', 'tables', 'json'],
  async run(operands, flags, terminal) {
    const game = await setUp(...takeVariant(operands, flags), flags, terminal);
    const { position, moveNumber, outcome } = game;
    const { depth, nodes, lines } = search(game, {
      ...limitsIn(flags),
      lines: numberIn(flags, 'lines'),
      tables: await tablesIn(flags, game.variant),
      onProgress(result) {
        terminal.progress(
          `depth ${result.depth}: ${formatMove(position, result.move!)} ${scoreText(result)}`,
        );
      },
    });
    const rows = lines.map(({ move, score, winIn, line }) => ({
      move: formatMove(position, move),
      score,
      winIn,
      line: formatLine(position, line, { moveNumber }),
    }));
    if (flags.json) {
      await terminal.print(
        JSON.stringify({ fen: game.toFen(), outcome, depth, nodes, lines: rows }),
      );
    } else if (outcome) {
      terminal.printError(`No moves: ${statusOf(game)}`);
    } else {
      const width = Math.max(...rows.map((row) => scoreText(row).length));
      for (const row of rows) {
        await terminal.print(`${scoreText(row).padStart(width)}  ${row.line}`);
      }
      await terminal.print(`${statusOf(game)}, depth ${depth}, ${nodes} nodes`);
    }
    return EXIT.success;
  },
};

export const annotateCommand: Command = {
  usage: 'annotate FILE...',
  summary: 'Add scores, marks for mistakes and better lines to PDN',
  examples: ['annotate game.pdn --milliseconds 200 > annotated.pdn'],
  flags: ['variant', 'encoding', 'depth', 'nodes', 'milliseconds', 'tables'],
  async run(files, flags, terminal) {
    const limits = limitsIn(flags) ?? { nodes: ANNOTATION_NODES };
    const tables = await tablesIn(flags);
    let games = 0;
    const tally = await readFiles(files, flags, terminal, async (game) => {
      games++;
      if (!game.start) return terminal.print(formatPdn(game));
      const tree = treeFromPdn(game, { partial: true });
      const options = { ...limits, tables: tables?.variant === tree.variant ? tables : undefined };
      annotate(tree, options, ({ ply }) => {
        terminal.progress(`game ${games}: ply ${ply} of ${game.moves.length}`);
      });
      return terminal.print(tree.toPdn());
    });
    return exitCodeOf(tally);
  },
};

export const tablesCommand: Command = {
  usage: 'tables VARIANT',
  summary: 'Build endgame tables, and save them',
  examples: ['tables english --pieces 4 --out english.tables'],
  flags: ['variant', 'pieces', 'megabytes', 'out'],
  async run(operands, flags, terminal) {
    const [name, [extra]] = takeVariant(operands, flags);
    if (extra !== undefined) {
      throw new UsageError(`unexpected argument "${extra}"; give a number as --pieces`);
    }
    const variant = getVariant(name);
    const pieces = numberIn(flags, 'pieces');
    const megabytes = numberIn(flags, 'megabytes', 1, 4000);
    if (!pieces || flags.out === undefined) throw new UsageError('give --pieces and --out');
    const size = await saveFile(flags.out, () =>
      buildTables(variant, {
        pieces,
        maxBytes: megabytes && 1e6 * megabytes,
        onProgress({ done, total }) {
          terminal.progress(`${Math.floor((100 * done) / total)}% solved`);
        },
      }).toBytes(),
    );
    await terminal.print(`${flags.out}: ${variant.name} to ${pieces} pieces, ${size} bytes`);
    return EXIT.success;
  },
};
