import type { Variant } from '../../core/index.js';
import { Geometry } from './geometry.js';
import { firstLayout, type Shape, sizeOf, TERM_COUNT } from './shape.js';

// Lists of weights: two values for each feature, of which most are zero.

/** For each feature with a weight: the features skipped, and its two values, all as whole numbers of 0 or more. */
export function pack(values: Float32Array): number[] {
  const packed: number[] = [];
  for (let feature = 0, next = 0; 2 * feature < values.length; feature++) {
    const [opening, ending] = [values[2 * feature]!, values[2 * feature + 1]!];
    if (opening === 0 && ending === 0) continue;
    packed.push(feature - next, folded(opening), folded(ending));
    next = feature + 1;
  }
  return packed;
}

/** Returns `undefined` if they do not fit in so many features. */
export function unpack(packed: readonly number[], featureCount: number): Float32Array | undefined {
  const values = new Float32Array(2 * featureCount);
  let feature = -1;
  for (let index = 0; index < packed.length; index += 3) {
    feature += packed[index]! + 1;
    values[2 * feature] = unfolded(packed[index + 1]!);
    values[2 * feature + 1] = unfolded(packed[index + 2]!);
  }
  return feature < featureCount && packed.length % 3 === 0 ? values : undefined;
}

/** 0, -1, 1, -2… become 0, 1, 2, 3… */
function folded(value: number): number {
  return value < 0 ? -2 * value - 1 : 2 * value;
}

function unfolded(number: number): number {
  return number % 2 === 1 ? -(number + 1) / 2 : number / 2;
}

/** One board's weights, stretched over another: each place and window takes those of the nearest. */
export function adapted(
  values: Float32Array,
  from: Shape,
  variant: Variant,
): [Geometry, Float32Array] {
  const size = sizeOf(variant.board);
  const layout = size.isChequered === from.size.isChequered ? from.layout : firstLayout(size);
  const geometry = new Geometry(variant, layout);
  const to = geometry.shape;
  const result = new Float32Array(2 * geometry.featureCount);
  function copy(source: number, target: number, features: number): void {
    result.set(values.subarray(2 * source, 2 * (source + features)), 2 * target);
  }

  copy(0, 0, TERM_COUNT);
  for (let rank = 0; rank < to.size.height; rank++) {
    const sourceRank = scaled(rank, to.size.height, from.size.height);
    for (let column = 0; column < to.columns; column++) {
      const source = from.placeAt(scaled(column, to.columns, from.columns), sourceRank);
      copy(source, to.placeAt(column, rank), 2);
    }
  }
  if (from.layout === to.layout) {
    to.grids.forEach(({ corners, files, ranks, start }, kind) => {
      const grid = from.grids[kind]!;
      corners.forEach(({ file, rank }, window) => {
        const row = scaled(ranks.indexOf(rank), ranks.length, grid.ranks.length);
        const column = scaled(files.indexOf(file), files.length, grid.files.length);
        const source = row * grid.files.length + column;
        const corner = grid.corners[source];
        // A window that starts on the other colour holds other squares.
        if (
          !corner ||
          (to.size.isChequered && (file + rank + corner.file + corner.rank) % 2 === 1)
        ) {
          return;
        }
        copy(grid.start + source * to.patterns, start + window * to.patterns, to.patterns);
      });
    });
    copy(from.firstBalance, to.firstBalance, to.count - to.firstBalance);
  }
  return [geometry, result.copyWithin(2 * geometry.blackStart, 0, 2 * to.count)];
}

/** The item of a list that lies where `index` does in a list of another length. */
function scaled(index: number, length: number, otherLength: number): number {
  return length === 1 ? 0 : Math.round((index * (otherLength - 1)) / (length - 1));
}
