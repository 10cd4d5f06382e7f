import { ALL_DIRECTIONS, type Direction } from '../board/directions.js';
import type { PieceKind } from '../board/piece.js';
import type { Variant } from '../rules/variant.js';
import type { Geometry, Ray } from './geometry.js';
import type { Side } from './state.js';

/**
 * One direction, in two neighbouring words. The masks hold the squares from which the piece may
 * go that way, and has room to on the board.
 */
interface Shift {
  readonly distance: number;
  readonly low: number;
  readonly high: number;
  readonly next: Shift | undefined;
}

/** The rays from one square. V8 walks a chain faster than it walks a short array. */
interface Fan {
  readonly ray: Ray;
  readonly next: Fan | undefined;
}

/** Where a piece steps, or where it jumps: square by square, and by whole words. */
interface Reach {
  /** By bit. */
  readonly fans: readonly (Fan | undefined)[];
  /** By the lower of the two words. */
  readonly shifts: readonly (Shift | undefined)[];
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
    let next: Fan | undefined;
    for (let direction = 7; square > 0 && direction >= 0; direction--) {
      const ray = geometry.rayFrom(square, direction);
      if (ray && (ray.next || !isJump) && names.includes(ALL_DIRECTIONS[direction ^ (4 * side)]!)) {
        next = { ray, next };
        masks[bit >> 5]![ray.bit - bit]! |= 1 << bit;
      }
    }
    return next;
  });
  const shifts = Array.from(masks.slice(1), (upper, pair) => {
    let next: Shift | undefined;
    for (let distance = 31; distance > -32; distance--) {
      // A word between two others goes up with the one above it, and down with the one below.
      const low = distance < 0 && pair > 0 ? 0 : (masks[pair]![distance] ?? 0);
      const high = distance > 0 && masks[pair + 2] ? 0 : (upper[distance] ?? 0);
      if ((low | high) !== 0) next = { distance, low, high, next };
    }
    return next;
  });
  return { fans, shifts };
}
