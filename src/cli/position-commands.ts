import {
  formatDiagram,
  formatMove,
  formatSvg,
  perft,
  variants,
  variantToJSON,
} from '../core/index.js';
import { mustBeText } from '../plumbing/checks.js';
import { defineCommand, refuseOperands } from './command.js';
import { EXIT, UsageError } from './exit.js';
import { POSITION_HELP, positionInputs, setUp, statusOf, takeVariant } from './set-up.js';
import { JSON_OUTPUT, POSITION } from './shared-flags.js';
import { formatDefinition, variantNamed } from './variant-files.js';

export const showCommand = defineCommand({
  name: 'show',
  operands: ['VARIANT [MOVE...]'],
  summary: 'Draw a position, as text or SVG',
  details: POSITION_HELP,
  examples: ['show turkish', 'show international 32-28 --svg > board.svg'],
  flags: {
    ...POSITION,
    svg: { description: 'Draw SVG, with the last move highlighted' },
    flip: { description: 'Put Black at the bottom' },
  },
  inputs: positionInputs,
  async run(operands, flags, terminal) {
    const game = await setUp(...takeVariant(operands, flags), flags, terminal);
    const bottom = flags.flip ? 'black' : 'white';
    const { position, history } = game;
    const lines = flags.svg
      ? [formatSvg(position, { bottom, highlight: history.at(-1)?.move })]
      : [...formatDiagram(position, { bottom }).split('\n'), '', game.toFen(), statusOf(game)];
    await terminal.printLines(...lines);
    return EXIT.success;
  },
});

export const perftCommand = defineCommand({
  name: 'perft',
  operands: ['VARIANT DEPTH [MOVE...]'],
  summary: 'Count the move paths of a given length',
  details: POSITION_HELP,
  examples: ['perft english 9', 'perft frisian 7 --divide'],
  flags: {
    ...POSITION,
    divide: { description: 'Give the count for each first move' },
    ...JSON_OUTPUT,
  },
  inputs: positionInputs,
  async run(operands, flags, terminal) {
    const [variant, [depthText = '', ...played]] = takeVariant(operands, flags);
    const depth = /^\d{1,2}$/.test(depthText) ? Number(depthText) : NaN;
    if (Number.isNaN(depth)) {
      throw new UsageError(mustBeText('DEPTH', 'a whole number below 100', depthText));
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
});

export const variantsCommand = defineCommand({
  name: 'variants',
  operands: ['[VARIANT]'],
  summary: 'List the built-in variants, or print the rules of one',
  details: 'VARIANT is a name, or a .json file to check.',
  examples: ['variants --json', 'variants english --definition > house.json'],
  flags: {
    definition: { description: 'Print its whole definition, to start your own variant from' },
    ...JSON_OUTPUT,
  },
  inputs: () => [],
  async run([given, ...others], flags, terminal) {
    refuseOperands(others);
    const chosen = given === undefined ? undefined : variantNamed(given);
    if (flags.definition) {
      if (!chosen) throw new UsageError('--definition needs a variant, such as english');
      const definition = variantToJSON(chosen);
      await terminal.print(flags.json ? JSON.stringify(definition) : formatDefinition(definition));
      return EXIT.success;
    }
    const rows = (chosen ? [chosen] : variants).map(
      ({ id, name, board: { width, height }, firstPlayer }) => ({
        id,
        name,
        width,
        height,
        firstPlayer,
      }),
    );
    const lines = rows.map(
      ({ id, name, width, height }) => `${id.padEnd(16)} ${`${width}x${height}`.padEnd(7)}${name}`,
    );
    await terminal.printLines(...(flags.json ? [JSON.stringify(rows)] : lines));
    return EXIT.success;
  },
});
