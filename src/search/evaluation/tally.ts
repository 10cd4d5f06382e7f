import { Cursor, Position } from '../../core/index.js';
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
import { TERM_COUNT } from './shape.js';

/** In a cursor's `bits`. */
const MAX_WORDS = 16;
/** A square's touch of a window is what each of the contents adds to its pattern, and then the window. */
const TOUCH_LENGTH = CONTENTS + 1;

/** A census of any board. It keeps the sums that a move changes only in part, and knows their features. */
export class Tally extends Census {
  /** By square. */
  readonly contents: Uint8Array;
  /** By window: the feature of the pattern in it. */
  readonly patterns: Int32Array;
  /** By term: how much of it has been added. */
  readonly amounts = new Int32Array(TERM_COUNT);
  /** By piece: how many there are, and the sum of their offsets from the middle. Not for empty squares. */
  private readonly counts = new Int32Array(CONTENTS);
  private readonly leans = new Int32Array(CONTENTS);
  /** The weights of the pieces' places, for White: in the opening, and in the ending. */
  private readonly placeSums = new Float64Array(2);
  /** The cursor's `bits`, now and when it last followed them. */
  private readonly bits = new Int32Array(3 * MAX_WORDS);
  private readonly followed = new Int32Array(3 * MAX_WORDS);
  private readonly squaresByBit = new Uint16Array(32 * MAX_WORDS);
  /** By square: `touchCount` touches, of which those that it has no use for add nothing. */
  private readonly touches: Int32Array;
  private readonly touchCount: number;
  private readonly emptyPatterns: Int32Array;
  /** 1 if White has a king, plus 2 if Black has. */
  private crowned = 0;
  /** By window and `crowned`. */
  private readonly signs: Int8Array;

  constructor(
    private readonly geometry: Geometry,
    private readonly values: Float32Array,
  ) {
    super();
    const { variant, windows, squareCount } = geometry;
    this.contents = new Uint8Array(squareCount + 1);
    this.emptyPatterns = Int32Array.from(windows, ({ start }) => start);
    this.patterns = this.emptyPatterns.slice();
    this.signs = Int8Array.from(
      windows.flatMap(({ king, sign }) =>
        [king === EMPTY, king !== BLACK_KING, king !== WHITE_KING, true].map((counts) =>
          counts ? sign : 0,
        ),
      ),
    );
    const cursor = new Cursor(Position.initial(variant));
    for (const square of variant.board.squares) this.squaresByBit[cursor.bitOf(square)] = square;
    const touches = Array.from(this.contents, (): number[] => []);
    windows.forEach(({ halves, sees }, window) => {
      for (const [square, digit] of halves.flatMap((half) => [...half])) {
        touches[square]!.push(...sees.map((seen) => seen * digit), window);
      }
    });
    const longest = Math.max(...touches.map(({ length }) => length));
    this.touchCount = longest / TOUCH_LENGTH;
    this.touches = new Int32Array(longest * touches.length);
    touches.forEach((own, square) => {
      this.touches.set(own, longest * square);
    });
  }

  /** Catches up with the cursor. One leaf of a search differs from the last in only a few squares. */
  take(cursor: Cursor): void {
    const { bits, followed, squaresByBit } = this;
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
    this.sumUp();
  }

  /** In place of following a cursor, and for values that change. Square n holds `pieces[start + n]`. */
  setOut(pieces: Int8Array, start: number): void {
    const { contents } = this;
    for (const sums of [contents, this.counts, this.leans, this.placeSums]) sums.fill(0);
    this.patterns.set(this.emptyPatterns);
    for (let square = 1; square < contents.length; square++) {
      if (pieces[start + square] !== EMPTY) this.put(square, pieces[start + square]!);
    }
    this.sumUp();
  }

  add(feature: number, amount: number): void {
    if (feature < TERM_COUNT) this.amounts[feature]! += amount;
    this.opening += amount * this.values[2 * feature]!;
    this.ending += amount * this.values[2 * feature + 1]!;
  }

  /** How a window's pattern counts for White: as 1, as -1, or not at all. */
  signOf(window: number): number {
    return this.signs[4 * window + this.crowned]!;
  }

  private sumUp(): void {
    const { counts, leans, placeSums, values, patterns } = this;
    for (let term = 0; term < TERM_COUNT; term++) this.amounts[term] = 0;
    this.whiteMen = counts[WHITE_MAN]!;
    this.blackMen = counts[BLACK_MAN]!;
    this.whiteKings = counts[WHITE_KING]!;
    this.blackKings = counts[BLACK_KING]!;
    this.whiteLean = leans[WHITE_MAN]!;
    this.blackLean = leans[BLACK_MAN]!;
    this.crowned = Math.min(1, this.whiteKings) + 2 * Math.min(1, this.blackKings);
    let opening = placeSums[0]!;
    let ending = placeSums[1]!;
    for (let window = 0; window < patterns.length; window++) {
      const sign = this.signOf(window);
      opening += sign * values[2 * patterns[window]!]!;
      ending += sign * values[2 * patterns[window]! + 1]!;
    }
    this.opening = opening;
    this.ending = ending;
  }

  /** It takes no branch, since which would be taken cannot be foreseen. */
  private put(square: number, piece: number): void {
    const { values, placeSums, patterns, counts, leans, touches, touchCount } = this;
    const { places, offsets } = this.geometry;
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
      patterns[touches[at + CONTENTS]!]! += touches[at + piece]! - touches[at + old]!;
    }
  }
}
