import type { Game, MoveInput, Position } from 'draughtskit';
import { DraughtsPlayer } from 'rapid-draughts';
import { EnglishDraughts, EnglishDraughtsComputerFactory } from 'rapid-draughts/english';
import { buildCommit, loadBuild } from '../builds.js';

/** A player that can be limited by depth alone. */
export type FixedDepth = (game: Game, depth: number) => MoveInput | Promise<MoveInput>;

/** The alpha-beta example of the first release, on that release's own build. */
export async function releasedExample(): Promise<FixedDepth> {
  const folder = buildCommit('3cfe09d');
  const { getVariant, parseFen } = loadBuild(folder);
  const { bestMove } = (await import(`${folder}/examples/search/player.ts`)) as {
    bestMove: (position: Position, depth: number) => MoveInput;
  };
  return (game, depth) => bestMove(parseFen(getVariant(game.variant.id), game.toFen()), depth);
}

/** By square less one: its bit in rapid-draughts' boards, found by showing it each bit in turn. */
const RAPID_BITS = Array.from({ length: 32 }, (_, bit) => 2 ** bit).sort(
  (a, b) => squareOfBit(a) - squareOfBit(b),
);

function squareOfBit(bit: number): number {
  const { board } = EnglishDraughts.setup({ board: { light: bit, dark: 0, king: 0 } });
  return board.find(({ piece }) => piece)!.position!;
}

export const rapidAlphaBeta: FixedDepth = async ({ position }, maxDepth) => {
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
};
