import type { Board, Square } from '../../board/board.js';
import { type Color, MAX_PIECES, type PieceKind } from '../../board/piece.js';
import type { BoardView } from '../variant.js';

/** An exact number, or a range that includes its ends. */
export type Amount =
  | number
  | {
      /** The default is 0. */
      readonly min?: number;
      /** By default there is no limit. */
      readonly max?: number;
    };

/** How many pieces there must be. What is left out may be anything. */
export interface PieceCounts {
  /** Men and kings together. */
  readonly pieces?: Amount;
  /** Kings alone. */
  readonly kings?: Amount;
  /** Men alone. */
  readonly men?: Amount;
}

/** What one side must have. */
export interface Force extends PieceCounts {
  /** Whether one of its pieces must stand on the long diagonal, or none may. */
  readonly onLongDiagonal?: boolean;
}

/** The pieces that make an ending, whichever colour has which. */
export interface Material {
  /** One side's. */
  readonly side?: Force;
  /** The other side's. */
  readonly against?: Force;
  /** Both sides' together. */
  readonly total?: PieceCounts;
}

type Bounds = Required<Exclude<Amount, number>>;
type SideTest = (position: BoardView, color: Color) => boolean;

export function materialTest({
  side = {},
  against = {},
  total,
}: Material): (position: BoardView) => boolean {
  const [isSide, isAgainst] = [side, against].map((force) => countsTest(force, countOne));
  const isTotal = total && countsTest(total, countBoth);
  // The other side comes first: as a lone king, it rules out most positions at once.
  const fits = (position: BoardView, color: Color, other: Color): boolean =>
    isAgainst!(position, other) &&
    isSide!(position, color) &&
    standsAsAsked(against, position, other) &&
    standsAsAsked(side, position, color);
  return (position) =>
    (!isTotal || isTotal(position, 'white')) &&
    (fits(position, 'white', 'black') || fits(position, 'black', 'white'));
}

/** In such an ending, one side has so many pieces at most. */
export function mostOfSmallerSide({ side, against, total }: Material): number {
  const most = (counts?: PieceCounts): number => boundsOf(counts?.pieces ?? {})!.max;
  return Math.min(most(side), most(against), Math.floor(most(total) / 2));
}

function countOne(position: BoardView, color: Color, kind?: PieceKind): number {
  return position.count(color, kind);
}

function countBoth(position: BoardView, _: Color, kind?: PieceKind): number {
  return position.count('white', kind) + position.count('black', kind);
}

function countsTest(counts: PieceCounts, count: typeof countOne): SideTest {
  const [pieces, kings, men] = [counts.pieces, counts.kings, counts.men].map(boundsOf);
  return (position, color) =>
    (!pieces || isWithin(pieces, count(position, color))) &&
    (!kings || isWithin(kings, count(position, color, 'king'))) &&
    (!men || isWithin(men, count(position, color, 'man')));
}

function boundsOf(amount: Amount | undefined): Bounds | undefined {
  if (typeof amount === 'number') return { min: amount, max: amount };
  return amount && { min: amount.min ?? 0, max: amount.max ?? MAX_PIECES };
}

function isWithin({ min, max }: Bounds, count: number): boolean {
  return count >= min && count <= max;
}

function standsAsAsked({ onLongDiagonal }: Force, position: BoardView, color: Color): boolean {
  if (onLongDiagonal === undefined) return true;
  const isHeld = (square: Square): boolean => position.pieceAt(square)?.color === color;
  return longDiagonalOf(position.variant.board).some(isHeld) === onLongDiagonal;
}

const longDiagonals = /* @__PURE__ */ new WeakMap<Board, Square[]>();

/** It runs from whichever of White's corners is played on. */
function longDiagonalOf(board: Board): Square[] {
  const squares =
    longDiagonals.get(board) ??
    board.squares.filter((square) => {
      const { file, rank } = board.coordinates(square);
      return rank === (board.played === 'other-color' ? board.width - 1 - file : file);
    });
  longDiagonals.set(board, squares);
  return squares;
}
