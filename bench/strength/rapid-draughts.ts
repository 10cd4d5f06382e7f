import type { Game, MoveDescription } from 'draughtskit';
import { DraughtsPlayer } from 'rapid-draughts';
import { EnglishDraughts, EnglishDraughtsComputerFactory } from 'rapid-draughts/english';
import type { Player } from '../../src/cli/match/player.js';
import { unlessForced } from './players.js';

const MAX_DEPTH = 30;

/** It can be limited by depth alone, so it deepens while under half of its time is gone. */
export function rapidDraughts(milliseconds: number): Player {
  return {
    name: 'rapid-draughts',
    choose: unlessForced(async (game) => {
      const end = performance.now() + milliseconds / 2;
      let move = await rapidAlphaBeta(game, 1);
      for (let depth = 2; depth <= MAX_DEPTH && performance.now() < end; depth++) {
        move = await rapidAlphaBeta(game, depth);
      }
      return move;
    }),
  };
}

/** By square less one: its bit in rapid-draughts' boards, found by showing it each bit in turn. */
const RAPID_BITS = Array.from({ length: 32 }, (_, bit) => 2 ** bit).sort(
  (a, b) => squareOfBit(a) - squareOfBit(b),
);

function squareOfBit(bit: number): number {
  const { board } = EnglishDraughts.setup({ board: { light: bit, dark: 0, king: 0 } });
  return board.find(({ piece }) => piece)!.position!;
}

async function rapidAlphaBeta({ position }: Game, maxDepth: number): Promise<MoveDescription> {
  const bitsOf = (wanted: string): number =>
    position
      .pieces()
      .reduce(
        (bits, [square, { color, kind }]) =>
          bits + (color === wanted || kind === wanted ? RAPID_BITS[square - 1]! : 0),
        0,
      );
  const board = { light: bitsOf('white'), dark: bitsOf('black'), king: bitsOf('king') };
  const player = position.turn === 'white' ? DraughtsPlayer.LIGHT : DraughtsPlayer.DARK;
  const game = EnglishDraughts.setup({ player, board }, { moves: [], boards: [] });
  const { origin, destination, captures } = await EnglishDraughtsComputerFactory.alphaBeta({
    maxDepth,
  })(game);
  return { from: origin + 1, to: destination + 1, captures: captures.map((square) => square + 1) };
}
