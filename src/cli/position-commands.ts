import { formatDiagram, formatMove, formatSvg, perft, variants } from '../core/index.js';
import { type Command, EXIT, UsageError } from './command.js';
import { setUp, statusOf, takeVariant } from './set-up.js';

export const movesCommand: Command = {
  usage: 'moves VARIANT [MOVE...]',
  summary: 'List the legal moves, after playing any that are given',
  examples: ['moves english 11-15 23-19', 'moves international --fen W:WK4:B13,20,32,37 --json'],
  flags: ['variant', 'fen', 'full-route', 'json'],
  async run(operands, flags, terminal) {
    const game = await setUp(...takeVariant(operands, flags), flags, terminal);
    const moves = [...game.legalMoves()]
      .sort((a, b) => a.from - b.from || a.to - b.to)
      .map((move) => ({
        text: formatMove(game.position, move, { fullRoute: flags['full-route'] }),
        ...move,
      }));
    const { variant, turn, outcome } = game;
    if (flags.json) {
      await terminal.print(
        JSON.stringify({ variant: variant.id, fen: game.toFen(), turn, outcome, moves }),
      );
    } else if (outcome) {
      terminal.printError(`No moves: ${statusOf(game)}`);
    } else {
      await terminal.print(moves.map((move) => move.text).join('\n'));
    }
    return EXIT.success;
  },
};

export const showCommand: Command = {
  usage: 'show VARIANT [MOVE...]',
  summary: 'Draw a position, as text or SVG',
  examples: ['show turkish', 'show international 32-28 --svg > board.svg'],
  flags: ['variant', 'fen', 'svg', 'flip'],
  async run(operands, flags, terminal) {
    const game = await setUp(...takeVariant(operands, flags), flags, terminal);
    const bottom = flags.flip ? 'black' : 'white';
    await terminal.print(
      flags.svg
        ? formatSvg(game.position, { bottom, highlight: game.history.at(-1)?.move })
        : `${formatDiagram(game.position, { bottom })}\n\n${game.toFen()}\n${statusOf(game)}`,
    );
    return EXIT.success;
  },
};

export const perftCommand: Command = {
  usage: 'perft VARIANT DEPTH [MOVE...]',
  summary: 'Count the move paths of a given length',
  examples: ['perft english 9', 'perft frisian 7 --divide'],
  flags: ['variant', 'fen', 'divide', 'json'],
  async run(operands, flags, terminal) {
    const [variant, [depthText = '', ...played]] = takeVariant(operands, flags);
    const depth = /^\d{1,2}$/.test(depthText) ? Number(depthText) : NaN;
    if (Number.isNaN(depth)) {
      throw new UsageError(`DEPTH must be a whole number below 100, not "${depthText}"`);
    }
    const { position } = await setUp(variant, played, flags, terminal);

    // Move by move, and not by `perftDivide`, so that progress can be shown.
    const moves = depth === 0 ? [] : position.legalMoves();
    const branches = moves.map((move, index) => {
      terminal.progress(`${index} of ${moves.length} first moves counted`);
      return { move: formatMove(position, move), count: perft(position.after(move), depth - 1) };
    });
    const count = branches.reduce((sum, branch) => sum + branch.count, depth === 0 ? 1 : 0);

    if (flags.json) {
      await terminal.print(
        JSON.stringify({ depth, count, moves: flags.divide ? branches : undefined }),
      );
    } else if (!flags.divide) {
      await terminal.print(String(count));
    } else {
      await terminal.print(
        [...branches.map((branch) => `${branch.move} ${branch.count}`), `total ${count}`].join(
          '\n',
        ),
      );
    }
    return EXIT.success;
  },
};

export const variantsCommand: Command = {
  usage: 'variants',
  summary: 'List the built-in variants',
  examples: ['variants --json'],
  flags: ['json'],
  async run([extra], flags, terminal) {
    if (extra !== undefined) throw new UsageError(`unexpected argument "${extra}"`);
    const rows = variants.map(({ id, name, board: { width, height }, firstPlayer }) => ({
      id,
      name,
      width,
      height,
      firstPlayer,
    }));
    const lines = rows.map(
      ({ id, name, width, height }) => `${id.padEnd(15)}${`${width}x${height}`.padEnd(7)}${name}`,
    );
    await terminal.print(flags.json ? JSON.stringify(rows) : lines.join('\n'));
    return EXIT.success;
  },
};
