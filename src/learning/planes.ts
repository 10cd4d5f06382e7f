import { Cursor, DraughtsError, isSymmetric, Position, type Variant } from '../core/index.js';

// The layout is fixed for good: see the manual's page on learning.

const PLANES_PER_LEVEL = 4;

/** How many pieces a column can hold in a game from the variant's start. */
function levelsOf(variant: Variant): number {
  return variant.stacking ? Position.initial(variant).pieces().length : 1;
}

/** Where holes, lines or promotion squares differ for the two sides, the pieces do not show whose view it is. */
function hasTurnPlane(variant: Variant): boolean {
  const { board, promotion } = variant;
  const isIrregular = board.holes.length > 0 || board.diagonals !== 'all' || !!promotion.squares;
  return isIrregular && !isSymmetric(variant);
}

export function shapeOf(variant: Variant): [number, number, number] {
  const runs = variant.movement.kingMoveLimit ? 2 : 0;
  const planes = PLANES_PER_LEVEL * levelsOf(variant) + runs + Number(hasTurnPlane(variant));
  return [planes, variant.board.height, variant.board.width];
}

/** `out` is changed only if the position fits the planes. */
export function writePlanes(
  position: Position,
  [planes, height, width]: readonly [number, number, number],
  out: Float32Array,
): void {
  const { variant, turn } = position;
  const limit = variant.movement.kingMoveLimit;
  const cursor = limit ? new Cursor(position) : undefined;
  const pieces = position.pieces();
  const tall = pieces.find(([, { under = [] }]) => PLANES_PER_LEVEL * (under.length + 1) > planes);
  if (tall) {
    const name = variant.board.name(tall[0]);
    throw new DraughtsError(
      'invalid-argument',
      `The column on ${name} has more pieces than ${variant.name} starts with`,
    );
  }
  out.fill(0);
  const area = height * width;
  if (turn === 'black' && hasTurnPlane(variant)) out.fill(1, (planes - 1) * area);
  for (const [square, top] of pieces) {
    const { file, rank } = variant.board.coordinates(square);
    const cell = turn === 'white' ? rank * width + file : area - 1 - (rank * width + file);
    [top, ...(top.under ?? [])].forEach(({ color, kind }, level) => {
      const plane = PLANES_PER_LEVEL * level + (color === turn ? 0 : 2) + (kind === 'man' ? 0 : 1);
      out[plane * area + cell] = 1;
    });
    if (cursor) {
      out[(PLANES_PER_LEVEL + (top.color === turn ? 0 : 1)) * area + cell] =
        cursor.kingRun(square) / limit!;
    }
  }
}
