import { byVariant } from '../common/by-variant.js';
import { parsePattern } from '../common/pattern.js';
import { playKeyOf } from '../common/rules.js';
import {
  DraughtsError,
  isSymmetric,
  opponent,
  parseFen,
  type Piece,
  Position,
  type Variant,
  variantFromJSON,
  variants,
} from '../core/index.js';

export type PositionTest = (position: Position) => boolean;

/** House rules with every square and piece that any could have. */
const ROOMIEST = {
  extends: 'turkish',
  board: { width: 16, height: 16 },
  stacking: 'columns',
  draws: [],
};

export function fenTest(fen: string, eitherColor: boolean): PositionTest {
  return inEachVariant(
    (variant) => parseFen(variant, fen),
    eitherColor,
    (target) =>
      target.variant.movement.kingMoveLimit && !fen.includes('+')
        ? (position) => target.equals(withoutRuns(position))
        : (position) => target.equals(position),
  );
}

export function patternTest(pattern: string, eitherColor: boolean): PositionTest {
  return inEachVariant(
    (variant) => parsePattern(variant, pattern),
    eitherColor,
    (target) => {
      const pieces = target.pieces();
      return (position) => pieces.every(([square, piece]) => fits(piece, position.pieceAt(square)));
    },
  );
}

/** As with the names of openings, a game may have other draw rules. */
export function anyOfTest(positions: readonly Position[], eitherColor: boolean): PositionTest {
  const targetsIn = byVariant((variant) =>
    positions
      .filter((target) => playKeyOf(target.variant) === playKeyOf(variant))
      .flatMap((target) => formsOf(parseFen(variant, String(target)), eitherColor)),
  );
  return (position) => targetsIn(position.variant).some((target) => target.equals(position));
}

/** A text names other squares on each board, so it is read for each variant that is met. */
function inEachVariant(
  read: (variant: Variant) => Position,
  eitherColor: boolean,
  testFor: (target: Position) => PositionTest,
): PositionTest {
  function attempt(variant: Variant): Position | DraughtsError {
    try {
      return read(variant);
    } catch (error) {
      if (error instanceof DraughtsError) return error;
      throw error;
    }
  }

  // Text that fits no variant is a slip. The variant that reads furthest gives the reason.
  if (!variants.some((variant) => attempt(variant) instanceof Position)) {
    const results = [...variants, variantFromJSON(ROOMIEST)].map(attempt);
    if (results.every((result) => result instanceof DraughtsError)) {
      throw results.reduce((best, next) => ((next.offset ?? 0) > (best.offset ?? 0) ? next : best));
    }
  }

  const testsIn = byVariant((variant) => {
    const target = attempt(variant);
    return target instanceof Position ? formsOf(target, eitherColor).map(testFor) : [];
  });
  return (position) => testsIn(position.variant).some((test) => test(position));
}

function formsOf(position: Position, eitherColor: boolean): Position[] {
  const turned = eitherColor && turnedRound(position);
  return turned ? [position, turned] : [position];
}

/** As `flipped`, but also on a lopsided board, where it fails only if a piece has no opposite square. */
function turnedRound(position: Position): Position | undefined {
  const { variant, turn } = position;
  if (isSymmetric(variant)) return position.flipped();
  const { board } = variant;
  const swapped = ({ color, kind, under }: Piece): Piece => ({
    color: opponent(color),
    kind,
    ...(under && { under: under.map(swapped) }),
  });
  const pieces = new Map<number, Piece>();
  for (const [square, piece] of position.pieces()) {
    const { file, rank } = board.coordinates(square);
    const opposite = board.squareAt(board.width - 1 - file, board.height - 1 - rank);
    if (opposite === undefined) return undefined;
    pieces.set(opposite, swapped(piece));
  }
  return Position.from(variant, { turn: opponent(turn), pieces });
}

function withoutRuns(position: Position): Position {
  return Position.from(position.variant, { turn: position.turn, pieces: position.pieces() });
}

/** A single piece fits the top of any column, and a column fits only its like. */
function fits(wanted: Piece, found: Piece | undefined): boolean {
  if (found?.color !== wanted.color || found.kind !== wanted.kind) return false;
  const { under } = wanted;
  return (
    !under?.length ||
    (under.length === found.under?.length &&
      under.every((piece, depth) => fits(piece, found.under![depth])))
  );
}
