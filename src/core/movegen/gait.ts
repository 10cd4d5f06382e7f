import { ALL_DIRECTIONS, type Direction } from '../board/directions.js';
import type { PieceKind } from '../board/piece.js';
import type { Variant } from '../rules/variant.js';
import type { Geometry, Ray } from './geometry.js';
import type { Side } from './state.js';

/**
 * Two opposite directions, in two neighbouring words. The masks hold the squares from which the
 * piece may go up or down by so many bits, and has room to on the board.
 */
interface Axis {
  readonly distance: number;
  readonly upLow: number;
  readonly upHigh: number;
  readonly downLow: number;
  readonly downHigh: number;
  readonly rest: Axis | undefined;
}

/** The rays from one square. V8 walks a chain faster than it walks a short array. */
interface Fan {
  readonly ray: Ray;
  readonly rest: Fan | undefined;
}

/** Where a piece steps, or where it jumps: square by square, and by whole words. */
interface Reach {
  /** By bit. */
  readonly fans: readonly (Fan | undefined)[];
  /** By the lower of the two words. */
  readonly axes: readonly (Axis | undefined)[];
}

/** How one side's men, or its kings, move. */
export interface Gait {
  readonly flies: boolean;
  readonly takesKings: boolean;
  readonly steps: Reach;
  readonly jumps: Reach;
  /** By bit: 1 where the piece is crowned. */
  readonly crowns: Uint8Array;
}

export function compileGait(
  { board, movement, capture }: Variant,
  geometry: Geometry,
  side: Side,
  kind: PieceKind,
): Gait {
  const farRank = side === 0 ? board.height - 1 : 0;
  return {
    flies: kind === 'king' && movement.flyingKings,
    takesKings: kind === 'king' || capture.menCaptureKings !== false,
    steps: compileReach(geometry, side, movement[kind], false),
    jumps: compileReach(geometry, side, capture[kind], true),
    crowns: Uint8Array.from(geometry.squareOf, (square) =>
      Number(kind === 'man' && square > 0 && board.coordinates(square).rank === farRank),
    ),
  };
}

function compileReach(
  geometry: Geometry,
  side: Side,
  names: readonly Direction[],
  isJump: boolean,
): Reach {
  const { squareOf, workspace } = geometry;
  /** By word, then by distance in bits: the squares that have a ray starting so far on. */
  const masks = workspace.words.map((): Record<number, number> => ({}));
  const fans = Array.from(squareOf, (square, bit) => {
    let rest: Fan | undefined;
    for (let direction = 7; square > 0 && direction >= 0; direction--) {
      if (!names.includes(ALL_DIRECTIONS[direction ^ (4 * side)]!)) continue;
      const ray = geometry.rayFrom(square, direction);
      if (ray && (ray.beyond || !isJump)) {
        rest = { ray, rest };
        masks[bit >> 5]![ray.bit - bit]! |= 1 << bit;
      }
    }
    return rest;
  });
  const axes = Array.from(masks.slice(1), (upper, pair) => {
    let rest: Axis | undefined;
    for (let distance = 31; distance > 0; distance--) {
      // A word between two others goes up with the one above it, and down with the one below.
      const upLow = masks[pair]![distance] ?? 0;
      const upHigh = masks[pair + 2] ? 0 : (upper[distance] ?? 0);
      const downLow = masks[pair - 1] ? 0 : (masks[pair]![-distance] ?? 0);
      const downHigh = upper[-distance] ?? 0;
      if ((upLow | upHigh | downLow | downHigh) !== 0) {
        rest = { distance, upLow, upHigh, downLow, downHigh, rest };
      }
    }
    return rest;
  });
  return { fans, axes };
}
