import { checkSameVariant, checkVariant, isSameVariant } from '../../common/arguments.js';
import { MAX_EVALUATION } from '../../common/scores.js';
import { StoredReader, StoredWriter } from '../../common/stored.js';
import { Cursor, Position, type Variant } from '../../core/index.js';
import { isWholeNumber, mustBe, mustBePosition } from '../../plumbing/checks.js';
import { type Judge, judgeOf } from './evaluator.js';
import { Geometry } from './geometry.js';
import { firstLayout, type Layout, sizeOf } from './shape.js';
import { adapted, pack, unpack } from './values.js';

/** What the evaluation knows of one variant. They come from training, or from {@link loadWeights}. */
export interface Weights {
  /** The rules that they are for. */
  readonly variant: Variant;
  /** How many games of self-play taught them. */
  readonly games: number;
  /** As {@link evaluate}, by these weights. */
  evaluate(position: Position | Cursor): number;
  /** The same knowledge for other rules or another board: a start, until it has weights of its own. */
  adaptedTo(variant: Variant): Weights;
  /** The weights in a stored format, for {@link loadWeights}. */
  toBytes(): Uint8Array;
}

/** How weights came about, which training needs to go on from them. */
export interface Schooling {
  readonly games: number;
  /** The lead, in hundredths of a man, that multiplies the odds of winning by e. */
  readonly scale: number;
}

const FORMAT = { name: 'draughtskit-weights', version: 2, what: 'weights' };
/** Of men, and of kings. */
const MAX_WINDOW_KINDS = 8;

export class LearntWeights implements Weights {
  readonly variant: Variant;
  readonly games: number;
  private compiled: Judge | undefined = undefined;

  /** The values are whole hundredths of a man, and nothing changes them. */
  constructor(
    readonly geometry: Geometry,
    readonly values: Float32Array,
    readonly schooling: Schooling,
  ) {
    this.variant = geometry.variant;
    this.games = schooling.games;
  }

  get judge(): Judge {
    return (this.compiled ??= judgeOf(this.geometry, this.values));
  }

  evaluate(position: Position | Cursor): number {
    const cursor = cursorAt(position);
    checkSameVariant(this.variant, 'The position', cursor.variant);
    return this.judge.evaluate(cursor);
  }

  adaptedTo(variant: Variant): LearntWeights {
    checkVariant(variant);
    if (isSameVariant(variant, this.variant)) return this;
    const [geometry, values] = adapted(this.values, this.geometry.shape, variant);
    return new LearntWeights(geometry, values, { ...this.schooling, games: 0 });
  }

  toBytes(): Uint8Array {
    const { layout } = this.geometry.shape;
    const writer = new StoredWriter(FORMAT, this.variant, { ...this.schooling, layout });
    for (const number of pack(this.values)) writer.write(number);
    return writer.finish();
  }
}

/** Loads what {@link Weights.toBytes} gave. Throws `invalid-bytes` if they are damaged, or for other rules. */
export function loadWeights(variant: Variant, bytes: Uint8Array | ArrayBuffer): Weights {
  checkVariant(variant);
  const reader = new StoredReader(FORMAT, variant, bytes);
  const { version, games, scale } = reader.header;
  if (!isWholeNumber(games, 0) || !isWholeNumber(scale, 1)) {
    throw reader.damaged('the header lacks games or scale');
  }
  const layout = version === 1 ? firstLayout(sizeOf(variant.board)) : reader.header.layout;
  if (!isLayout(layout)) throw reader.damaged('the header gives no usable layout');
  const geometry = new Geometry(variant, layout);
  const packed: number[] = [];
  while (!reader.isAtEnd && packed.length <= 3 * geometry.featureCount) packed.push(reader.read());
  const values = unpack(packed, geometry.featureCount);
  if (!values) throw reader.damaged('they do not fit the board');
  if (packed.some((number, index) => index % 3 > 0 && number > 2 * MAX_EVALUATION)) {
    throw reader.damaged('a weight is too large');
  }
  return new LearntWeights(geometry, values, { games, scale });
}

function isLayout(layout: unknown): layout is Layout {
  const { men, kings, balances, mobility } = Object(layout) as Record<string, unknown>;
  const isShift = (shift: unknown): boolean =>
    Array.isArray(shift) &&
    shift.length === 2 &&
    Number.isInteger(shift[0]) &&
    isWholeNumber(shift[1], 0);
  return (
    [men, kings].every(
      (kinds) => Array.isArray(kinds) && kinds.length <= MAX_WINDOW_KINDS && kinds.every(isShift),
    ) && [balances, mobility].every((flag) => typeof flag === 'boolean')
  );
}

export function checkWeights(place: string, weights: unknown, variant: Variant): LearntWeights {
  if (!(weights instanceof LearntWeights)) {
    throw mustBe(place, 'weights, as from weightsFor, loadWeights or trainWeights', weights);
  }
  checkSameVariant(variant, place, weights.variant);
  return weights;
}

export function cursorAt(position: Position | Cursor): Cursor {
  const cursor = position instanceof Position ? new Cursor(position) : position;
  if (cursor instanceof Cursor) return cursor;
  throw mustBePosition('The position', 'a Position or a Cursor', cursor);
}
