import { STOCK_WINS } from '../common/rules.js';
import {
  type Color,
  isSymmetric,
  promotionSquares,
  type Square,
  type Variant,
} from '../core/index.js';
import { choose } from './combinations.js';

/** How many pieces there are of each sort: the mover's men, the other's men, and then their kings likewise. */
export type Counts = readonly [number, number, number, number];

export interface Material {
  readonly turn: Color;
  readonly counts: Counts;
}

/** Whether Black's game is sure to be White's turned round, so that only White's need be kept. */
export function isSameForBoth(variant: Variant): boolean {
  const { capture, restrictions = [], wins } = variant;
  return (
    isSymmetric(variant) &&
    restrictions.length === 0 &&
    capture.precedence.every((rule) => rule.ignoresSquares) &&
    wins.every((rule) => STOCK_WINS.has(rule))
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
export function materialsOf(variant: Variant, pieces: number): Material[] {
  const turns: Color[] = isSameForBoth(variant) ? ['white'] : ['white', 'black'];
  const materials: Material[] = [];
  for (let total = 0; total <= pieces; total++) {
    for (let men = 0; men <= total; men++) {
      for (let ownMen = 0; ownMen <= men; ownMen++) {
        for (let ownKings = 0; ownKings <= total - men; ownKings++) {
          const counts = [ownMen, men - ownMen, ownKings, total - men - ownKings] as const;
          for (const turn of turns) materials.push({ turn, counts });
        }
      }
    }
  }
  return materials;
}

/** Past this many pieces nothing could fit on any but the smallest board, so the estimate stops there. */
const MOST_ESTIMATED = 16;

/** The memory that building takes, roughly: two bytes for each entry, and the moves of the largest layer. */
export function estimateBytes(variant: Variant, pieces: number): number {
  const { board, movement } = variant;
  const squares = board.squares.length;
  const forMen = Math.max(
    squaresForMen(variant, 'white').length,
    squaresForMen(variant, 'black').length,
  );
  const isShared = isSameForBoth(variant);
  const reach =
    movement.king.length * (movement.flyingKings ? Math.max(board.width, board.height) / 3 : 1);
  let entries = 0;
  let mostMoves = 0;
  for (const { counts } of materialsOf(variant, Math.min(pieces, MOST_ESTIMATED))) {
    const [ownMen, otherMen, ownKings, otherKings] = counts;
    const size =
      choose(forMen, ownMen) *
      choose(forMen, otherMen) *
      choose(squares, ownKings) *
      choose(squares, otherKings) *
      runStatesOf(variant, ownMen, ownKings) *
      runStatesOf(variant, otherMen, otherKings);
    const layers = 1 + ((ownMen + otherMen) * board.height) / 2;
    // A layer has both sides to move, unless the one's positions stand for the other's.
    const sides = isShared && ownMen === otherMen && ownKings === otherKings ? 1 : 2;
    const moves =
      (sides / 2) * ((ownKings + otherKings) * reach + (ownMen + otherMen) * movement.man.length);
    entries += size;
    mostMoves = Math.max(mostMoves, (size / layers) * moves);
  }
  return Math.ceil(2 * entries + 6 * mostMoves);
}
