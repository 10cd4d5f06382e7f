import { Cursor, Position } from '../../core/index.js';
import type { TwoWordState } from '../../core/internal.js';
import { SquareSums, WindowSums } from './bit-sums.js';
import { Census } from './census.js';
import {
  BLACK_KING,
  BLACK_MAN,
  CONTENTS,
  EMPTY,
  type Geometry,
  SIGNS,
  WHITE_KING,
  WHITE_MAN,
} from './geometry.js';

/** Whether the two-word kernel plays the variant, and each half of a window is one of its blocks. */
export function isQuick({ variant, shape }: Geometry): boolean {
  const { state } = new Cursor(Position.initial(variant)).ply;
  const lengths = [
    shape.size.width,
    shape.size.height,
    ...shape.grids.flatMap(({ shift }) => shift),
  ];
  return (
    'ownEven' in state &&
    variant.board.holes.length === 0 &&
    lengths.every((length) => length % 2 === 0)
  );
}

/**
 * A census that is read straight from the two-word kernel's sets, and gives what a `Tally` does.
 * One integer holds both of a weight's values, the opening one in its high half, so one sum serves both.
 */
export class QuickCensus extends Census {
  /** How many pieces, and 256 times the sum of their offsets. */
  private readonly counts: SquareSums;
  private readonly whiteMenPlaces: SquareSums;
  private readonly blackMenPlaces: SquareSums;
  private readonly whiteKingPlaces: SquareSums;
  private readonly blackKingPlaces: SquareSums;
  private readonly menWindows: WindowSums;
  private readonly whiteKingWindows: WindowSums;
  private readonly blackKingWindows: WindowSums;
  /** On a board of the other colour, the even ranks start one bit in. */
  private readonly skew: number;

  private readonly values: Int16Array;

  /** The values must be whole numbers. */
  constructor({ variant, windows, places, offsets }: Geometry, given: Float32Array) {
    super();
    const values = (this.values = new Int16Array(given));
    const { cellOf, squareOf } = new Cursor(Position.initial(variant)).kernel.tables;
    const weightOf = (feature: number): number =>
      (values[2 * feature]! << 16) + values[2 * feature + 1]!;
    const placesOf = (piece: number): SquareSums =>
      new SquareSums(
        squareOf,
        (square) => SIGNS[piece]! * weightOf(places[CONTENTS * square + piece]!),
      );
    const windowsOf = (king: number, sets: number[]): WindowSums =>
      new WindowSums(
        windows.filter((window) => window.king === king),
        (square) => cellOf[square]!,
        sets,
        weightOf,
      );
    this.counts = new SquareSums(squareOf, (square) => 1 + 256 * offsets[square]!);
    this.whiteMenPlaces = placesOf(WHITE_MAN);
    this.blackMenPlaces = placesOf(BLACK_MAN);
    this.whiteKingPlaces = placesOf(WHITE_KING);
    this.blackKingPlaces = placesOf(BLACK_KING);
    this.menWindows = windowsOf(EMPTY, [WHITE_MAN, BLACK_MAN]);
    this.whiteKingWindows = windowsOf(WHITE_KING, [WHITE_KING, BLACK_MAN]);
    this.blackKingWindows = windowsOf(BLACK_KING, [BLACK_KING, WHITE_MAN]);
    this.skew = Number(variant.board.played === 'other-color');
  }

  take(cursor: Cursor): void {
    const state = cursor.ply.state as Readonly<TwoWordState>;
    const { kingsEven, kingsOdd } = state;
    const isWhite = state.side === 0;
    const whiteEven = isWhite ? state.ownEven : state.enemyEven;
    const whiteOdd = isWhite ? state.ownOdd : state.enemyOdd;
    const blackEven = isWhite ? state.enemyEven : state.ownEven;
    const blackOdd = isWhite ? state.enemyOdd : state.ownOdd;
    let sum = this.takeMen(
      whiteEven & ~kingsEven,
      whiteOdd & ~kingsOdd,
      blackEven & ~kingsEven,
      blackOdd & ~kingsOdd,
    );
    this.whiteKings = this.blackKings = 0;
    if ((kingsEven | kingsOdd) !== 0) {
      sum += this.takeKings(whiteEven, whiteOdd, blackEven, blackOdd, kingsEven, kingsOdd);
    }
    this.opening = (sum + 2 ** 15) >> 16;
    this.ending = (sum << 16) >> 16;
  }

  add(feature: number, amount: number): void {
    this.opening += Math.imul(amount, this.values[2 * feature]!);
    this.ending += Math.imul(amount, this.values[2 * feature + 1]!);
  }

  private takeMen(
    whiteEven: number,
    whiteOdd: number,
    blackEven: number,
    blackOdd: number,
  ): number {
    const { counts, skew } = this;
    const white = counts.over(whiteEven, whiteOdd);
    const black = counts.over(blackEven, blackOdd);
    this.whiteMen = white & 255;
    this.blackMen = black & 255;
    this.whiteLean = white >> 8;
    this.blackLean = black >> 8;
    return (
      (this.whiteMenPlaces.over(whiteEven, whiteOdd) +
        this.blackMenPlaces.over(blackEven, blackOdd) +
        this.menWindows.over(whiteEven >> skew, whiteOdd, blackEven >> skew, blackOdd)) |
      0
    );
  }

  private takeKings(
    whiteEven: number,
    whiteOdd: number,
    blackEven: number,
    blackOdd: number,
    kingsEven: number,
    kingsOdd: number,
  ): number {
    const { counts, skew } = this;
    let sum = 0;
    let even = whiteEven & kingsEven;
    let odd = whiteOdd & kingsOdd;
    if ((even | odd) !== 0) {
      this.whiteKings = counts.over(even, odd) & 255;
      sum += this.whiteKingPlaces.over(even, odd);
      sum += this.whiteKingWindows.over(even >> skew, odd, blackEven >> skew, blackOdd);
    }
    even = blackEven & kingsEven;
    odd = blackOdd & kingsOdd;
    if ((even | odd) !== 0) {
      this.blackKings = counts.over(even, odd) & 255;
      sum += this.blackKingPlaces.over(even, odd);
      sum += this.blackKingWindows.over(even >> skew, odd, whiteEven >> skew, whiteOdd);
    }
    return sum | 0;
  }
}
