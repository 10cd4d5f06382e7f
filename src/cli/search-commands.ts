import { formatLine, formatMove } from '../core/index.js';
import { formatScore, search } from '../search/index.js';
import { weightsFor } from '../weights/index.js';
import { defineCommand } from './command.js';
import { EXIT } from './exit.js';
import { wholeNumber } from './flags.js';
import { POSITION_HELP, positionInputs, setUp, statusOf, takeVariant } from './set-up.js';
import { JSON_OUTPUT, POSITION, SEARCH_LIMITS } from './shared-flags.js';
import { TABLES, tablesIn, WEIGHTS, weightsIn } from './stored-files.js';

export const bestCommand = defineCommand({
  name: 'best',
  operands: ['VARIANT [MOVE...]'],
  summary: "Search for a position's best lines",
  details: POSITION_HELP,
  examples: [
    'best international 32-28 --lines 3',
    'best english --fen W:WK23,K27:B12,K28 --depth 20',
  ],
  flags: {
    ...POSITION,
    ...SEARCH_LIMITS,
    milliseconds: { ...SEARCH_LIMITS.milliseconds, default: '1000', unless: ['depth', 'nodes'] },
    lines: {
      takes: wholeNumber(),
      default: '1',
      description: 'How many of the best moves to show',
    },
    ...TABLES,
    ...WEIGHTS,
    ...JSON_OUTPUT,
  },
  inputs: (operands, flags) => [flags.tables, flags.weights, ...positionInputs(operands, flags)],
  async run(operands, flags, terminal) {
    const game = await setUp(...takeVariant(operands, flags), flags, terminal);
    const { position, moveNumber, outcome } = game;
    const { depth, nodes, lines } = search(game, {
      depth: flags.depth,
      nodes: flags.nodes,
      milliseconds: flags.milliseconds,
      lines: flags.lines,
      tables: await tablesIn(flags.tables, game.variant),
      weights: (await weightsIn(flags.weights, game.variant)) ?? weightsFor(game.variant),
      onProgress(result) {
        terminal.progress(
          `depth ${result.depth}: ${formatMove(position, result.move!)} ${formatScore(result.score)}`,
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
      const width = Math.max(...rows.map((row) => formatScore(row.score).length));
      for (const row of rows) {
        await terminal.print(`${formatScore(row.score).padStart(width)}  ${row.line}`);
      }
      await terminal.print(`${statusOf(game)}, depth ${depth}, ${nodes} nodes`);
    }
    return EXIT.success;
  },
});
