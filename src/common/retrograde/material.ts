import { type Color, promotionSquares, type Square, type Variant } from '../../core/index.js';
import { choose } from './combinations.js';
import { isSameForBoth } from './symmetries.js';

/** How many pieces there are of each sort: the mover's men, the other's men, and then their kings likewise. */
export type Counts = readonly [number, number, number, number];

export interface Material {
  readonly turn: Color;
  readonly counts: Counts;
}

/** What tables hold: every position with so many pieces or fewer, or only those that can follow from `counts`. */
export interface Scope {
  readonly pieces: number;
  readonly counts?: Counts | undefined;
}

export function scopeOf(counts: Counts): Scope {
  return { pieces: counts.reduce((sum, count) => sum + count), counts };
}

/** The same pieces, as the other side counts them. */
export function swapSides([ownMen, otherMen, ownKings, otherKings]: Counts): Counts {
  return [otherMen, ownMen, otherKings, ownKings];
}

/** Whether captures and crownings could turn the one material into the other, with either side to move. */
function leadsTo(first: Counts, later: Counts): boolean {
  return [first, swapSides(first)].some((counts) =>
    [0, 1].every(
      (side) =>
        later[side]! <= counts[side]! &&
        later[side]! + later[side + 2]! <= counts[side]! + counts[side + 2]!,
    ),
  );
}

/** The squares on which a side's men can stand, in ascending order. */
export function squaresForMen(variant: Variant, color: Color): Square[] {
  const crowning = promotionSquares(variant, color);
  return variant.board.squares.filter((square) => !crowning.includes(square));
}

/** How many states a side's run of king moves has: none, or a length for each king. */
export function runStatesOf({ movement }: Variant, men: number, kings: number): number {
  return men === 0 ? 1 : 1 + kings * (movement.kingMoveLimit ?? 0);
}

/** In an order in which every capture and crowning leads to an earlier one. */
export function materialsOf(variant: Variant, scope: Scope): Material[] {
  const turns: Color[] = isSameForBoth(variant) ? ['white'] : ['white', 'black'];
  const materials: Material[] = [];
  for (let total = 0; total <= scope.pieces; total++) {
    for (let men = 0; men <= total; men++) {
      for (let ownMen = 0; ownMen <= men; ownMen++) {
        for (let ownKings = 0; ownKings <= total - men; ownKings++) {
          const counts = [ownMen, men - ownMen, ownKings, total - men - ownKings] as const;
          if (scope.counts && !leadsTo(scope.counts, counts)) continue;
          for (const turn of turns) materials.push({ turn, counts });
        }
      }
    }
  }
  return materials;
}

/** The entries of a material, where men may stand on so many squares. */
export function sizeOf(variant: Variant, counts: Counts, forMen: number): number {
  const { length } = variant.board.squares;
  return counts.reduce(
    (size, count, sort) => size * choose(sort < 2 ? forMen : length, count),
    runStatesOf(variant, counts[0], counts[2]) * runStatesOf(variant, counts[1], counts[3]),
  );
}

/** Roughly how many moves a king has. */
export function reachOf({ board, movement }: Variant): number {
  return (
    movement.king.length * (movement.flyingKings ? Math.max(board.width, board.height) / 3 : 1)
  );
}
