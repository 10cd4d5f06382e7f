import type { Square } from '../../board/board.js';
import type { Color, PieceKind } from '../../board/piece.js';
import type { BoardView } from '../variant.js';

/** An exact number, or a range that includes its ends. */
export type Amount = number | { readonly min?: number; readonly max?: number };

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

interface Bound {
  readonly kind: PieceKind | undefined;
  readonly min: number;
  readonly max: number;
}

export function materialTest({
  side = {},
  against = {},
  total = {},
}: Material): (position: BoardView) => boolean {
  const [sideBounds, againstBounds, totalBounds] = [side, against, total].map(boundsOf);
  // The other side comes first: as a lone king, it rules out most positions at once.
  const fits = (position: BoardView, color: Color, other: Color): boolean =>
    isWithin(againstBounds!, position, other) &&
    isWithin(sideBounds!, position, color) &&
    standsAsAsked(against, position, other) &&
    standsAsAsked(side, position, color);
  return (position) =>
    isWithin(totalBounds!, position, undefined) &&
    (fits(position, 'white', 'black') || fits(position, 'black', 'white'));
}

function boundsOf({ pieces, kings, men }: PieceCounts): Bound[] {
  const boundOf = (amount: Amount | undefined, kind?: PieceKind): Bound[] => {
    if (amount === undefined) return [];
    const { min = 0, max = Infinity } =
      typeof amount === 'number' ? { min: amount, max: amount } : amount;
    return [{ kind, min, max }];
  };
  return [...boundOf(pieces), ...boundOf(kings, 'king'), ...boundOf(men, 'man')];
}

/** With no colour, both sides count together. */
function isWithin(
  bounds: readonly Bound[],
  position: BoardView,
  color: Color | undefined,
): boolean {
  for (const { kind, min, max } of bounds) {
    const count = color
      ? position.count(color, kind)
      : position.count('white', kind) + position.count('black', kind);
    if (count < min || count > max) return false;
  }
  return true;
}

/** The long diagonal runs from whichever of White's corners is played on. */
function standsAsAsked({ onLongDiagonal }: Force, position: BoardView, color: Color): boolean {
  if (onLongDiagonal === undefined) return true;
  const { board } = position.variant;
  function isHeld(square: Square): boolean {
    const { file, rank } = board.coordinates(square);
    const isOnIt = rank === (board.played === 'other-color' ? board.width - 1 - file : file);
    return isOnIt && position.pieceAt(square)?.color === color;
  }
  return board.squares.some(isHeld) === onLongDiagonal;
}
