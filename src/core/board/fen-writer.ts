import type { Board, SquareStyle } from './board.js';
import { type Color, lettersOf } from './piece.js';
import type { Counters, KingRun, Setup } from './setup.js';

/** Lists the pieces in the order given. */
export function writeFen(
  board: Board,
  { turn, pieces, kingRuns = {} }: Setup,
  style?: SquareStyle,
  counters?: Counters,
): string {
  const lists: Record<Color, string[]> = { white: [], black: [] };
  for (const [square, piece] of pieces) {
    const name = board.name(square, style);
    lists[piece.color].push(
      piece.under?.length
        ? `${name}=${lettersOf(piece)}`
        : piece.kind === 'king'
          ? `K${name}`
          : name,
    );
  }
  let fen = `${turn === 'white' ? 'W' : 'B'}:W${lists.white.join()}:B${lists.black.join()}`;
  if (counters) fen += `:H${counters.quietPlies}:F${counters.moveNumber}`;
  // lidraughts looks for the runs in the last field only.
  const { white, black } = kingRuns;
  return white || black ? `${fen}:${writeRun(black)}${writeRun(white)}` : fen;
}

function writeRun(run: KingRun | undefined): string {
  return run ? `+${run.moves}${String(run.king).padStart(2, '0')}` : '+0';
}
