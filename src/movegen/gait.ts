import { ALL_DIRECTIONS, type Direction } from '../board/directions.js';
import type { PieceKind } from '../board/piece.js';
import type { Variant } from '../rules/variant.js';
import type { Geometry, Ray } from './geometry.js';
import type { Side } from './state.js';

/**
 * A pair of opposite directions within one word. Each mask holds the squares from which the piece
 * may go that way, and has room to on the board.
 */
export interface Axis {
  readonly distance: number;
  readonly up: number;
  readonly down: number;
  readonly next: Axis | undefined;
}

/** An axis in both words of a two-word board. */
export interface TwoWordAxis {
  readonly distance: number;
  readonly upLow: number;
  readonly upHigh: number;
  readonly downLow: number;
  readonly downHigh: number;
  readonly next: TwoWordAxis | undefined;
}

/** How a kind of piece moves within one word, linked to the same for the word above. */
export interface WordGait {
  /** The word's first bit. */
  readonly base: number;
  readonly steps: Axis | undefined;
  readonly jumps: Axis | undefined;
  readonly above: WordGait | undefined;
}

type RaysByBit = readonly (readonly Ray[])[];

/** How one side's men, or its kings, move: by whole words, and square by square. */
export class Gait {
  readonly flies: boolean;
  readonly takesKings: boolean;
  /** Whether shifts can find the pieces that may jump: no jump is of any length, or past a word. */
  readonly jumpsByShifts: boolean;
  readonly first: WordGait;
  /** Only on a board of two words. */
  readonly twoWordSteps: TwoWordAxis | undefined;
  readonly twoWordJumps: TwoWordAxis | undefined;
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
    const jumps = asWhiteSees(capture[kind]);
    const farRank = side === 0 ? board.height - 1 : 0;

    this.flies = kind === 'king' && movement.flyingKings;
    this.takesKings = kind === 'king' || capture.menCaptureKings !== false;
    this.jumpsByShifts =
      !this.flies && jumps.every((direction) => 2 * Math.abs(geometry.distances[direction]!) < 32);
    this.stepRays = raysBy(asWhiteSees(movement[kind]), 1);
    this.jumpRays = raysBy(jumps, 2);
    this.crowns = Uint8Array.from(geometry.squareOf, (square) =>
      Number(kind === 'man' && square > 0 && board.coordinates(square).rank === farRank),
    );
    this.first = this.wordGait(geometry, 0)!;
    this.twoWordSteps = twoWordAxesOf(geometry, this.stepRays);
    this.twoWordJumps = twoWordAxesOf(geometry, this.jumpRays);
  }

  private wordGait(geometry: Geometry, base: number): WordGait | undefined {
    if (base >= geometry.bitCount) return undefined;
    return {
      base,
      steps: axesOf(geometry, this.stepRays, base),
      jumps: axesOf(geometry, this.jumpRays, base),
      above: this.wordGait(geometry, base + 32),
    };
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

function axesOf({ distances }: Geometry, rays: RaysByBit, base: number): Axis | undefined {
  let next: Axis | undefined;
  for (const [direction, distance] of distances.entries()) {
    const [up, down] = [maskOf(rays, base, direction), maskOf(rays, base, direction ^ 4)];
    if (distance > 0 && (up | down) !== 0) next = { distance, up, down, next };
  }
  return next;
}

function twoWordAxesOf(
  { distances, wordCount }: Geometry,
  rays: RaysByBit,
): TwoWordAxis | undefined {
  let next: TwoWordAxis | undefined;
  for (const [direction, distance] of wordCount === 2 ? distances.entries() : []) {
    const [upLow, upHigh] = [maskOf(rays, 0, direction), maskOf(rays, 32, direction)];
    const [downLow, downHigh] = [maskOf(rays, 0, direction ^ 4), maskOf(rays, 32, direction ^ 4)];
    if (distance > 0 && (upLow | upHigh | downLow | downHigh) !== 0)
      next = { distance, upLow, upHigh, downLow, downHigh, next };
  }
  return next;
}
