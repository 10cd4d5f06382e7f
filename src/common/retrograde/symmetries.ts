import { type Direction, isSymmetric, type Square, type Variant } from '../../core/index.js';
import { STOCK_WINS } from '../rules.js';

const known = /* @__PURE__ */ new WeakMap<Variant, Square[][]>();

/** Whether no function of the user's own could tell one square from another. */
function isBlindToSquares({ capture, restrictions = [], wins }: Variant): boolean {
  return (
    restrictions.length === 0 &&
    capture.precedence.every((rule) => rule.ignoresSquares) &&
    wins.every((rule) => STOCK_WINS.has(rule))
  );
}

/** Whether Black's game is sure to be White's turned round, so that only White's need be kept. */
export function isSameForBoth(variant: Variant): boolean {
  return isSymmetric(variant) && isBlindToSquares(variant);
}

/**
 * The turns and reflections of the board that are sure to leave a game of kings alone as it is,
 * because they keep every step and jump. Each lists the images of the squares, in their order.
 */
export function kingSymmetriesOf(variant: Variant): readonly Square[][] {
  if (!known.has(variant)) known.set(variant, findSymmetries(variant));
  return known.get(variant)!;
}

function findSymmetries(variant: Variant): Square[][] {
  const { board, movement, capture } = variant;
  const { width, height, squares } = board;
  const next = (square: Square, ways: readonly Direction[]): Square[] =>
    ways.flatMap((way) => board.neighbor(square, way) ?? []);
  // The bits of each number say whether to reverse the files, to reverse the ranks, and to swap the two.
  return (isBlindToSquares(variant) ? [1, 2, 3, 4, 5, 6, 7] : [])
    .map((bits) =>
      squares.flatMap((square) => {
        const { file, rank } = board.coordinates(square);
        const across = bits & 1 ? width - 1 - file : file;
        const up = bits & 2 ? height - 1 - rank : rank;
        return (bits & 4 ? board.squareAt(up, across) : board.squareAt(across, up)) ?? [];
      }),
    )
    .filter(
      (images) =>
        images.length === squares.length &&
        [movement.king, capture.king].every((ways) =>
          squares.every((square) =>
            next(square, ways).every((to) =>
              next(images[square - 1]!, ways).includes(images[to - 1]!),
            ),
          ),
        ),
    );
}
