import type { Cursor } from '../../core/index.js';
import {
  CONTENTS,
  type Geometry,
  MAX_WORDS,
  SIGNS,
  TOUCH_LENGTH,
  WHITE_KING,
  WHITE_MAN,
} from './geometry.js';

/** The pieces on the board, and the sums over them that a move changes only in part. */
export class Tally {
  /** By square. */
  readonly contents: Uint8Array;
  /** By window: the feature of the pattern in it. */
  readonly windows: Int32Array;
  /** By piece: how many there are, and the sum of their offsets from the middle. Not for empty squares. */
  readonly counts = new Int32Array(CONTENTS);
  readonly leans = new Int32Array(CONTENTS);
  /** The weights of the pieces' places, for White: in the opening, and in the ending. */
  readonly placeSums = new Float64Array(2);
  /** The cursor's `bits`, now and when it last followed them. */
  private readonly bits = new Int32Array(3 * MAX_WORDS);
  private readonly followed = new Int32Array(3 * MAX_WORDS);

  constructor(
    private readonly geometry: Geometry,
    private readonly values: Float32Array,
  ) {
    this.contents = new Uint8Array(geometry.squareCount + 1);
    this.windows = geometry.emptyWindows.slice();
  }

  get pieces(): number {
    return this.piecesOf(0) + this.piecesOf(1);
  }

  /** Men and kings. White is side 0. */
  piecesOf(side: 0 | 1): number {
    return this.counts[WHITE_MAN + side]! + this.counts[WHITE_KING + side]!;
  }

  /** Catches up with the cursor. One leaf of a search differs from the last in only a few squares. */
  follow(cursor: Cursor): void {
    const { bits, followed } = this;
    const { squaresByBit } = this.geometry;
    for (let word = cursor.bits(bits) - 1; word >= 0; word--) {
      const at = 3 * word;
      const white = bits[at]!;
      const black = bits[at + 1]!;
      const kings = bits[at + 2]!;
      let changed =
        (white ^ followed[at]!) | (black ^ followed[at + 1]!) | (kings ^ followed[at + 2]!);
      followed[at] = white;
      followed[at + 1] = black;
      followed[at + 2] = kings;
      while (changed !== 0) {
        const bit = 31 - Math.clz32(changed);
        changed ^= 1 << bit;
        const piece = ((white >> bit) & 1) + 2 * (((black >> bit) & 1) + ((kings >> bit) & 1));
        this.put(squaresByBit[32 * word + bit]!, piece);
      }
    }
  }

  /** In place of following a cursor, and for values that change. Square n holds `pieces[start + n]`. */
  setOut(pieces: Int8Array, start: number): void {
    const { contents } = this;
    for (const sums of [contents, this.counts, this.leans, this.placeSums]) sums.fill(0);
    this.windows.set(this.geometry.emptyWindows);
    for (let square = 1; square < contents.length; square++) {
      this.put(square, pieces[start + square]!);
    }
  }

  /** It takes no branch, since which would be taken cannot be foreseen. */
  private put(square: number, piece: number): void {
    const { values, placeSums, windows, counts, leans } = this;
    const { places, offsets, touches, touchCount } = this.geometry;
    const old = this.contents[square]!;
    this.contents[square] = piece;
    counts[old]!--;
    counts[piece]!++;
    leans[old]! -= offsets[square]!;
    leans[piece]! += offsets[square]!;
    const was = 2 * places[CONTENTS * square + old]!;
    const is = 2 * places[CONTENTS * square + piece]!;
    const oldSign = SIGNS[old]!;
    const sign = SIGNS[piece]!;
    placeSums[0]! += sign * values[is]! - oldSign * values[was]!;
    placeSums[1]! += sign * values[is + 1]! - oldSign * values[was + 1]!;
    const first = TOUCH_LENGTH * touchCount * square;
    for (let at = first; at < first + TOUCH_LENGTH * touchCount; at += TOUCH_LENGTH) {
      windows[touches[at + CONTENTS]!]! += touches[at + piece]! - touches[at + old]!;
    }
  }
}
