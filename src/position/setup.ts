import type { Square, SquareStyle } from '../board/board.js';
import { type Color, COLORS, type Piece } from '../board/piece.js';
import { runLength, runningKing, setRun } from '../movegen/king-runs.js';
import { pieceOn, putPiece, sideOf, State, turnOf } from '../movegen/state.js';
import type { Tables } from '../movegen/tables.js';
import type { Variant } from '../rules/variant.js';

/** The quiet moves in a row that one king has made. */
export interface KingRun {
  readonly king: Square;
  readonly moves: number;
}

/** A position spelt out, on its way to or from text. */
export interface Setup {
  readonly turn: Color;
  readonly pieces: ReadonlyMap<Square, Piece>;
  readonly kingRuns?: Partial<Record<Color, KingRun>>;
}

export function stateOfSetup(
  { wordCount, bitOf }: Tables,
  { turn, pieces, kingRuns }: Setup,
): State {
  const state = new State(wordCount);
  state.side = sideOf(turn);
  for (const [square, piece] of pieces) putPiece(state, bitOf[square]!, piece);
  for (const color of COLORS) {
    const run = kingRuns?.[color];
    if (run) setRun(state, sideOf(color), bitOf[run.king]!, run.moves);
  }
  return state;
}

/** The pieces come in order of square. */
export function setupOfState({ bitOf, squareOf }: Tables, state: State): Setup {
  const pieces = new Map<Square, Piece>();
  for (let square = 1; square < bitOf.length; square++) {
    const piece = pieceOn(state, bitOf[square]!);
    if (piece) pieces.set(square, piece);
  }
  const kingRuns: Partial<Record<Color, KingRun>> = {};
  for (const color of COLORS) {
    const moves = runLength(state, sideOf(color));
    if (moves > 0) kingRuns[color] = { king: squareOf[runningKing(state, sideOf(color))]!, moves };
  }
  return { turn: turnOf(state), pieces, kingRuns };
}

/** FEN is written here, below `notation/`, because it is also a position's JSON. */
export function setupToFen(
  { board }: Variant,
  { turn, pieces, kingRuns = {} }: Setup,
  style?: SquareStyle,
): string {
  const sides = { white: [] as string[], black: [] as string[] };
  for (const [square, { color, kind }] of pieces) {
    sides[color].push((kind === 'king' ? 'K' : '') + board.name(square, style));
  }
  const fen = `${turn === 'white' ? 'W' : 'B'}:W${sides.white.join()}:B${sides.black.join()}`;
  const { white, black } = kingRuns;
  return (white ?? black) ? `${fen}:${runToText(black)}${runToText(white)}` : fen;
}

function runToText(run: KingRun | undefined): string {
  return run ? `+${run.moves}${String(run.king).padStart(2, '0')}` : '+0';
}
