import { familyOf } from '../../common/families.js';
import { type Color, Cursor, isSymmetric, Position, type Variant } from '../../core/index.js';
import { Shape, sizeOf } from './shape.js';

// What a square holds. A column counts as its top piece.
export const EMPTY = 0;
export const WHITE_MAN = 1;
export const BLACK_MAN = 2;
export const WHITE_KING = 3;
export const BLACK_KING = 4;
export const CONTENTS = 5;
/** By contents: 1 for White's, and -1 for Black's. */
export const SIGNS = /* @__PURE__ */ Int8Array.of(0, 1, -1, 1, -1);
/** A square's touch of a window is what each of the contents adds to its pattern, and then the window. */
export const TOUCH_LENGTH = CONTENTS + 1;

/** In a cursor's `bits`. */
export const MAX_WORDS = 16;

const COLORS = ['white', 'black'] as const;
const geometries = /* @__PURE__ */ new WeakMap<Variant, Geometry>();

export function geometryOf(variant: Variant): Geometry {
  let geometry = geometries.get(variant);
  if (!geometry) geometries.set(variant, (geometry = new Geometry(variant)));
  return geometry;
}

/** Which features each square of a variant's board takes part in. Windows are White's, then Black's. */
export class Geometry {
  readonly shape: Shape;
  /** Where Black's features start: the sides share them, unless the board differs for them. */
  readonly blackStart: number;
  readonly featureCount: number;
  readonly squareCount: number;
  /** By window: its feature when it is empty. */
  readonly emptyWindows: Int32Array;
  /** By `CONTENTS * square + piece`: the feature of that piece there. */
  readonly places: Int32Array;
  /** By square: `touchCount` touches, of which those that it has no use for add nothing. */
  readonly touches: Int32Array;
  readonly touchCount: number;
  /** By square: twice its distance from the middle of the board, negative on the left; and its rank. */
  readonly offsets: Int8Array;
  readonly ranks: Int8Array;
  readonly squaresByBit: Uint16Array;
  readonly firstPieces: number;
  /** Counting moves is slow, and with flying kings on a chequered board the patterns do its work. */
  readonly countsMoves: boolean;
  /** Whether a lone king can hold off a few pieces. */
  readonly kingHolds: boolean;
  /** Whether the side with more pieces wins by hunting down the rest with short kings. */
  readonly kingsHunt: boolean;

  constructor(readonly variant: Variant) {
    const { board, movement, capture, stacking } = variant;
    const shape = (this.shape = new Shape(sizeOf(board)));
    this.blackStart = isSymmetric(variant) ? 0 : shape.count;
    this.featureCount = this.blackStart + shape.count;
    this.squareCount = board.squares.length;
    this.emptyWindows = Int32Array.from(
      [0, this.blackStart].flatMap((start) =>
        shape.windows.map((_, window) => start + shape.windowAt(window)),
      ),
    );
    this.places = new Int32Array(CONTENTS * (this.squareCount + 1));
    this.offsets = new Int8Array(this.squareCount + 1);
    this.ranks = new Int8Array(this.squareCount + 1);
    const start = Position.initial(variant);
    const cursor = new Cursor(start);
    this.squaresByBit = new Uint16Array(32 * MAX_WORDS);
    const touches: number[][] = [[]];
    for (const square of board.squares) {
      this.squaresByBit[cursor.bitOf(square)] = square;
      touches[square] = COLORS.flatMap((color) => this.addSquare(square, color));
      const { file, rank } = board.coordinates(square);
      this.offsets[square] = 2 * file + 1 - board.width;
      this.ranks[square] = rank;
    }
    const longest = Math.max(...touches.map(({ length }) => length));
    this.touchCount = longest / TOUCH_LENGTH;
    this.touches = new Int32Array(longest * touches.length);
    touches.forEach((own, square) => {
      this.touches.set(own, longest * square);
    });
    this.firstPieces = start.pieces().length;
    const family = familyOf(variant);
    this.countsMoves = !['international', 'russian', 'frisian', 'breakthrough'].includes(family);
    this.kingsHunt = family !== 'antidraughts' && !stacking && !movement.flyingKings;
    this.kingHolds =
      family !== 'antidraughts' &&
      movement.flyingKings &&
      !stacking &&
      !capture.king.includes('forward') &&
      (capture.kingLanding ?? 'anywhere') === 'anywhere';
  }

  /** Notes the square's places for one side, and returns its touches of that side's windows. */
  private addSquare(square: number, color: Color): number[] {
    const { shape } = this;
    const { file, rank } = this.seenBy(color, square);
    const isWhite = color === 'white';
    const place = (isWhite ? 0 : this.blackStart) + shape.placeAt(shape.columnOf(file), rank);
    this.places[CONTENTS * square + (isWhite ? WHITE_MAN : BLACK_MAN)] = place;
    this.places[CONTENTS * square + (isWhite ? WHITE_KING : BLACK_KING)] = place + 1;
    return shape.windows.flatMap((origin, window) => {
      const digit = shape.digitIn(origin, file, rank);
      if (digit === 0) return [];
      return isWhite
        ? [0, digit, 2 * digit, 0, 0, window]
        : [0, 2 * digit, digit, 0, 0, shape.windows.length + window];
    });
  }

  /** From a side's own end, and in a mirror if that puts a playing square in the near left corner. */
  private seenBy(color: Color, square: number): { file: number; rank: number } {
    const { board } = this.variant;
    const { width, height } = board;
    const place = board.coordinates(square);
    const file = color === 'white' ? place.file : width - 1 - place.file;
    const rank = color === 'white' ? place.rank : height - 1 - place.rank;
    const isMirrored = board.played !== 'all' && (file + rank) % 2 === 1;
    return { file: isMirrored ? width - 1 - file : file, rank };
  }
}
