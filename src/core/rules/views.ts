import type { Square, SquareInput } from '../board/board.js';
import type { Color, Piece, PieceKind } from '../board/piece.js';
import type { Variant } from './variant.js';

/** One whole turn: plain, frozen and JSON-safe. Routes with the same ends and victims are one move. */
export interface Move {
  /** Where the piece starts. */
  readonly from: Square;
  /** Where it ends, which may be where it started. */
  readonly to: Square;
  /** The start, each landing square, and the end. */
  readonly path: readonly Square[];
  /** The squares of the pieces taken, in the order taken. */
  readonly captures: readonly Square[];
  /** Whether a man is crowned. */
  readonly promotes: boolean;
}

export function isCapture(move: Move): boolean {
  return move.captures.length > 0;
}

/** How a game ended. */
export interface Outcome {
  /** `null` for a draw. */
  readonly winner: Color | null;
  /** A short, stable name for the cause, such as `no-moves` or `repetition`. */
  readonly reason: string;
}

/** What a win rule sees. Both {@link Position} and {@link Cursor} provide it. */
export interface BoardView {
  /** The rules in force. */
  readonly variant: Variant;
  /** The side to move. */
  readonly turn: Color;
  /** The piece on a square, or `undefined` if the square is empty or off the board. */
  pieceAt(square: SquareInput): Piece | undefined;
  /** How many pieces a side has, of one kind or in all. */
  count(color: Color, kind?: PieceKind): number;
  /** Whether a side would have a legal move on its turn. */
  canMove(color: Color): boolean;
}

/** What a draw rule sees of a {@link Position}. */
export interface PositionView extends BoardView {
  /** A string that is the same for equal positions of a variant, and differs otherwise. */
  readonly key: string;
  /** The moves open to the side to move. */
  legalMoves(): readonly Move[];
  /** The position after a legal move. */
  after(move: Move): PositionView;
  /** Whether both have the same variant, pieces, side to move and run of king moves. */
  equals(other: PositionView): boolean;
}

/** A move with the positions on both sides of it. */
export interface Step<View = PositionView> {
  /** The move played. */
  readonly move: Move;
  /** The position it was played in. */
  readonly before: View;
  /** The position it led to. */
  readonly after: View;
}
