import { familyOf } from '../../common/families.js';
import { type Color, isSymmetric, Position, type Square, type Variant } from '../../core/index.js';
import { type Layout, Shape, sizeOf, type Spot } from './shape.js';

// What a square holds. A column counts as its top piece.
export const EMPTY = 0;
export const WHITE_MAN = 1;
export const BLACK_MAN = 2;
export const WHITE_KING = 3;
export const BLACK_KING = 4;
export const CONTENTS = 5;
/** By contents: 1 for White's, and -1 for Black's. */
export const SIGNS = /* @__PURE__ */ Int8Array.of(0, 1, -1, 1, -1);

/** One side's window on the board. */
export interface Window {
  /** Its feature when it is empty. */
  readonly start: number;
  /** The king that the side must have for it to count, or `EMPTY` in a window of men. */
  readonly king: number;
  /** 1 for White's, and -1 for Black's. */
  readonly sign: number;
  /** By contents: 1 for what it sees as the side's own, 2 as the enemy's, and 0 for the rest. */
  readonly sees: readonly number[];
  /** For each half: its squares, and what the side's own piece on each adds to the feature. */
  readonly halves: readonly ReadonlyMap<Square, number>[];
}

const SEEN_AS_MEN = { white: [0, 1, 2, 0, 0], black: [0, 2, 1, 0, 0] };
const SEEN_AS_KINGS = { white: [0, 0, 2, 1, 2], black: [0, 2, 0, 2, 1] };

/** Which features each square of a variant's board takes part in. */
export class Geometry {
  readonly shape: Shape;
  /** Where Black's features start: the sides share them, unless the board differs for them. */
  readonly blackStart: number;
  readonly featureCount: number;
  readonly squareCount: number;
  readonly windows: Window[] = [];
  /** By `CONTENTS * square + piece`: the feature of that piece there. */
  readonly places: Int32Array;
  /** By square: twice its distance from the middle of the board, negative on the left; and its rank. */
  readonly offsets: Int8Array;
  readonly ranks: Int8Array;
  readonly firstPieces: number;
  /** Counting moves is slow, and with flying kings on a chequered board the patterns do its work. */
  readonly countsMoves: boolean;
  /** Whether a lone king can hold off a few pieces. */
  readonly kingHolds: boolean;
  /** Whether the side with more pieces wins by hunting down the rest with short kings. */
  readonly kingsHunt: boolean;
  readonly hasShortKings: boolean;
  readonly hasColumns: boolean;

  constructor(
    readonly variant: Variant,
    layout: Layout,
  ) {
    const { board, movement, capture, stacking } = variant;
    this.shape = new Shape(sizeOf(board), layout);
    this.blackStart = isSymmetric(variant) ? 0 : this.shape.count;
    this.featureCount = this.blackStart + this.shape.count;
    this.squareCount = board.squares.length;
    this.places = new Int32Array(CONTENTS * (this.squareCount + 1));
    this.offsets = new Int8Array(this.squareCount + 1);
    this.ranks = new Int8Array(this.squareCount + 1);
    for (const square of board.squares) {
      const { file, rank } = board.coordinates(square);
      this.offsets[square] = 2 * file + 1 - board.width;
      this.ranks[square] = rank;
    }
    this.addSide('white', 0, WHITE_KING);
    this.addSide('black', this.blackStart, BLACK_KING);
    this.firstPieces = Position.initial(variant).pieces().length;
    const family = familyOf(variant);
    this.countsMoves =
      layout.mobility && !['international', 'russian', 'frisian', 'breakthrough'].includes(family);
    this.hasShortKings = !movement.flyingKings;
    this.hasColumns = !!stacking;
    this.kingsHunt = family !== 'antidraughts' && !stacking && !movement.flyingKings;
    this.kingHolds =
      family !== 'antidraughts' &&
      movement.flyingKings &&
      !stacking &&
      !capture.king.includes('forward') &&
      (capture.kingLanding ?? 'anywhere') === 'anywhere';
  }

  private addSide(color: Color, first: number, king: number): void {
    const { shape, places } = this;
    const spots = this.variant.board.squares.map(
      (square) => [square, this.seenBy(color, square)] as const,
    );
    for (const [square, { file, rank }] of spots) {
      const place = first + shape.placeAt(shape.columnOf(file), rank);
      places[CONTENTS * square + king - WHITE_KING + WHITE_MAN] = place;
      places[CONTENTS * square + king] = place + 1;
    }
    for (const { shift, seesKings, corners, start } of shape.grids) {
      corners.forEach((corner, index) => {
        const halfOf = (isSecond: boolean): Map<Square, number> =>
          new Map(
            spots
              .map(
                ([square, spot]) => [square, shape.digitIn(shift, corner, isSecond, spot)] as const,
              )
              .filter(([, digit]) => digit > 0),
          );
        this.windows.push({
          start: first + start + index * shape.patterns,
          king: seesKings ? king : EMPTY,
          sign: SIGNS[king]!,
          sees: (seesKings ? SEEN_AS_KINGS : SEEN_AS_MEN)[color],
          halves: [halfOf(false), halfOf(true)],
        });
      });
    }
  }

  /** From a side's own end, and in a mirror if that puts a playing square in the near left corner. */
  private seenBy(color: Color, square: Square): Spot {
    const { board } = this.variant;
    const { width, height } = board;
    const place = board.coordinates(square);
    const file = color === 'white' ? place.file : width - 1 - place.file;
    const rank = color === 'white' ? place.rank : height - 1 - place.rank;
    const isMirrored = board.played !== 'all' && (file + rank) % 2 === 1;
    return { file: isMirrored ? width - 1 - file : file, rank };
  }
}
