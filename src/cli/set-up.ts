import { text } from 'node:stream/consumers';
import { DraughtsError, Game, getVariant } from '../core/index.js';
import { type Flags, UsageError } from './command.js';
import type { Terminal } from './terminal.js';

/** The variant comes from `--variant` or else the first operand. Returns it and the other operands. */
export function takeVariant(operands: string[], flags: Flags): [string, string[]] {
  if (flags.variant !== undefined) return [flags.variant, operands];
  const [name, ...rest] = operands;
  if (name === undefined) throw new UsageError('name a variant, such as english or international');
  return [name, rest];
}

export async function setUp(
  variant: string,
  moves: string[],
  flags: Flags,
  terminal: Terminal,
): Promise<Game> {
  const rules = getVariant(variant);
  const game = new Game(rules, {
    fen: flags.fen === '-' ? await text(terminal.stdin) : flags.fen,
    draws: 'claimed',
  });
  const written = await Promise.all(
    moves.map(async (move) => (move === '-' ? text(terminal.stdin) : move)),
  );
  for (const move of written
    .join(' ')
    .replace(/(?:^|\s)\d+\.+/g, ' ')
    .match(/[^\s,]+/g) ?? []) {
    const checked = game.validate(move);
    if (!checked.ok) {
      throw new DraughtsError(checked.error.code, `ply ${game.ply + 1}: ${checked.error.message}`);
    }
    game.play(checked.move);
  }
  return game;
}

export function statusOf({ outcome, turn }: Game): string {
  if (!outcome) return `${turn} to move`;
  return `${outcome.winner ? `${outcome.winner} wins` : 'draw'} (${outcome.reason})`;
}
