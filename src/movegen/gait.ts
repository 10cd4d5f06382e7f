import { ALL_DIRECTIONS, type Direction } from '../board/directions.js';
import type { PieceKind } from '../board/piece.js';
import type { Variant } from '../rules/variant.js';
import type { Geometry, Ray } from './geometry.js';
import type { Side } from './state.js';

/**
 * A pair of opposite directions, in the first two words. Each mask holds the squares from which
 * the piece may go that way, and has room to on the board.
 */
interface Axis {
  readonly distance: number;
  readonly upLow: number;
  readonly upHigh: number;
  readonly downLow: number;
  readonly downHigh: number;
  readonly next: Axis | undefined;
}

type RaysByBit = readonly (readonly Ray[])[];

/** How one side's men, or its kings, move: by whole words, and square by square. */
export class Gait {
  readonly flies: boolean;
  readonly takesKings: boolean;
  readonly stepAxes: Axis | undefined;
  readonly jumpAxes: Axis | undefined;
  readonly stepRays: RaysByBit;
  readonly jumpRays: RaysByBit;
  /** By bit: 1 where the piece is crowned. */
  readonly crowns: Uint8Array;

  constructor(
    { board, movement, capture }: Variant,
    geometry: Geometry,
    side: Side,
    kind: PieceKind,
  ) {
    const asWhiteSees = (names: readonly Direction[]): number[] =>
      [0, 1, 2, 3, 4, 5, 6, 7].filter((direction) =>
        names.includes(ALL_DIRECTIONS[direction ^ (4 * side)]!),
      );
    const raysBy = (directions: number[], length: 1 | 2): Ray[][] =>
      Array.from(geometry.squareOf, (_, bit) =>
        directions
          .map((direction) => geometry.rays[direction]![bit])
          .filter((ray): ray is Ray => (length === 1 ? ray : ray?.next) !== undefined),
      );

    const farRank = side === 0 ? board.height - 1 : 0;

    this.flies = kind === 'king' && movement.flyingKings;
    this.takesKings = kind === 'king' || capture.menCaptureKings !== false;
    this.stepRays = raysBy(asWhiteSees(movement[kind]), 1);
    this.jumpRays = raysBy(asWhiteSees(capture[kind]), 2);
    this.crowns = Uint8Array.from(geometry.squareOf, (square) =>
      Number(kind === 'man' && square > 0 && board.coordinates(square).rank === farRank),
    );
    this.stepAxes = axesOf(geometry, this.stepRays);
    this.jumpAxes = axesOf(geometry, this.jumpRays);
  }
}

/** The squares of the word at `base` that have a ray in a direction. */
function maskOf(rays: RaysByBit, base: number, direction: number): number {
  return rays
    .slice(base, base + 32)
    .reduce(
      (mask, own, bit) =>
        own.some((ray) => ray.direction === direction) ? mask | (1 << bit) : mask,
      0,
    );
}

function axesOf({ distances }: Geometry, rays: RaysByBit): Axis | undefined {
  let next: Axis | undefined;
  for (const [direction, distance] of distances.entries()) {
    const upLow = maskOf(rays, 0, direction);
    const upHigh = maskOf(rays, 32, direction);
    const downLow = maskOf(rays, 0, direction ^ 4);
    const downHigh = maskOf(rays, 32, direction ^ 4);
    if (distance > 0 && (upLow | upHigh | downLow | downHigh) !== 0) {
      next = { distance, upLow, upHigh, downLow, downHigh, next };
    }
  }
  return next;
}
