import { text } from 'node:stream/consumers';
import { DraughtsError, Game, type Variant } from '../core/index.js';
import { UsageError } from './exit.js';
import type { FlagValues } from './flags.js';
import type { POSITION, VARIANT } from './shared-flags.js';
import type { Terminal } from './terminal.js';
import { variantNamed } from './variant-files.js';

type PositionFlags = FlagValues<typeof POSITION>;

export const POSITION_HELP =
  'VARIANT is a name or a .json file. A FEN or a MOVE given as - is read from standard input.';

/** The variant comes from `--variant` or else the first operand. Returns it and the other operands. */
export function takeVariant(
  operands: string[],
  flags: FlagValues<typeof VARIANT>,
): [Variant, string[]] {
  if (flags.variant) return [flags.variant, operands];
  const [name, ...rest] = operands;
  if (name === undefined) throw new UsageError('name a variant, such as english or international');
  return [variantNamed(name), rest];
}

export function positionInputs(operands: string[], { fen }: PositionFlags): string[] {
  return [fen, ...operands].includes('-') ? ['-'] : [];
}

export async function setUp(
  variant: Variant,
  moves: string[],
  { fen }: PositionFlags,
  terminal: Terminal,
): Promise<Game> {
  const read = async (given: string): Promise<string> =>
    given === '-' ? text(terminal.stdin) : given;
  return gameFrom(variant, fen && (await read(fen)), await Promise.all(moves.map(read)));
}

export function gameFrom(variant: Variant, fen: string | undefined, moves: string[]): Game {
  const game = new Game(variant, { fen, draws: 'claimed' });
  for (const move of moves
    .join(' ')
    .replace(/(?:^|\s)\d+\.+/g, ' ')
    .match(/[^\s,]+/g) ?? []) {
    const checked = game.validate(move);
    if (!checked.ok) {
      const isFen = /^[WB]:[WB]/.test(move);
      const why = isFen ? 'a FEN is not a move; give it with --fen' : checked.error.message;
      throw new DraughtsError(checked.error.code, `ply ${game.ply + 1}: ${why}`);
    }
    game.play(checked.move);
  }
  return game;
}

export function statusOf({ outcome, turn }: Game): string {
  if (!outcome) return `${turn} to move`;
  return `${outcome.winner ? `${outcome.winner} wins` : 'draw'} (${outcome.reason})`;
}
