import type { Square, SquareStyle } from '../board/board.js';
import { type Color, colorName, type Piece } from '../board/piece.js';
import { runLength, runningKing, runOf } from '../movegen/king-runs.js';
import { putPiece, sideOf, State } from '../movegen/state.js';
import type { Variant } from '../rules/variant.js';
import { engineOf } from './engine.js';
import type { Position } from './position.js';

/** A piece and, for a king, the quiet moves in a row that it has just made. */
export interface PlacedPiece extends Piece {
  run?: number;
}

export function stateOf(
  variant: Variant,
  turn: Color,
  pieces: ReadonlyMap<Square, PlacedPiece>,
): State {
  const { wordCount, bitOf } = engineOf(variant);
  const state = new State(wordCount);
  state.side = sideOf(turn);
  for (const [square, piece] of pieces) putPiece(state, bitOf[square]!, piece);
  for (const [square, { color, run = 0 }] of pieces) {
    const code = runOf(state, sideOf(color), bitOf[square]!, run);
    if (color === turn) state.ownRun ||= code;
    else state.enemyRun ||= code;
  }
  return state;
}

/** FEN is written here, below `notation/`, because it is also a position's JSON. */
export function writeFen(position: Position, style?: SquareStyle): string {
  const { turn } = position;
  const { board, squareOf, state } = position.load();
  const white: string[] = [];
  const black: string[] = [];
  for (const square of board.squares) {
    const piece = position.pieceAt(square);
    if (piece) {
      const side = piece.color === 'white' ? white : black;
      side.push((piece.kind === 'king' ? 'K' : '') + board.name(square, style));
    }
  }
  const runs = [state.ownRun, state.enemyRun].map((run) =>
    run ? `+${runLength(run)}${String(squareOf[runningKing(run)]).padStart(2, '0')}` : '+0',
  );
  // Black's run is written first.
  if (turn === 'white') runs.reverse();
  const fen = `${colorName(turn)[0]}:W${white.join()}:B${black.join()}`;
  return state.ownRun || state.enemyRun ? `${fen}:${runs.join('')}` : fen;
}
