import type { Square } from '../board/board.js';
import type { Color } from '../board/piece.js';
import type { Variant } from './variant.js';

type Asymmetry = 'board' | 'promotion squares' | undefined;

const asymmetries = /* @__PURE__ */ new WeakMap<Variant, Asymmetry>();

export function crownsOn({ board, promotion }: Variant, color: Color, square: Square): boolean {
  return (
    promotion.squares?.[color].some((listed) => board.parse(listed) === square) ??
    board.coordinates(square).rank === (color === 'white' ? board.height - 1 : 0)
  );
}

/** Whether the board is a full grid, with crowning on the far rows. */
export function isRegular({ board, promotion }: Variant): boolean {
  return board.holes.length === 0 && board.diagonals === 'all' && !promotion.squares;
}

/** Whether any man can be crowned. */
export function hasCrowning(variant: Variant, color: Color): boolean {
  return variant.board.squares.some((square) => crownsOn(variant, color, square));
}

/** What looks different to the two players, if anything does. */
export function findAsymmetry(variant: Variant): Asymmetry {
  if (!asymmetries.has(variant)) asymmetries.set(variant, compareSides(variant));
  return asymmetries.get(variant);
}

function compareSides(variant: Variant): Asymmetry {
  const { board } = variant;
  const { width, height, squares } = board;
  const turned = (square: Square): Square | undefined => {
    const { file, rank } = board.coordinates(square);
    return board.squareAt(width - 1 - file, height - 1 - rank);
  };
  const movesDiagonals = board.diagonals === 'alternate' && (width + height) % 2 === 1;
  if (movesDiagonals || !squares.every(turned)) return 'board';
  const crownsAlike = (square: Square): boolean =>
    crownsOn(variant, 'white', square) === crownsOn(variant, 'black', turned(square)!);
  return squares.every(crownsAlike) ? undefined : 'promotion squares';
}
