import { DraughtsError, type Variant } from '../../core/index.js';
import { checkVariant } from '../arguments.js';
import { Catalog } from './catalog.js';
import { materialsOf, reachOf, type Scope, sizeOf, squaresForMen } from './material.js';
import { menGoSideways } from './stages.js';
import { kingSymmetriesOf } from './symmetries.js';

export const DEFAULT_MAX_BYTES = 1e9;
/** Entries, and a proof's nodes, are numbered in 31 bits. */
export const MOST_BYTES = 4e9;
/** Past this many pieces nothing could fit on any but the smallest board, so the estimate stops there. */
const MOST_ESTIMATED = 16;

export function checkCoverable(variant: Variant): void {
  checkVariant(variant);
  if (!variant.stacking) return;
  throw new DraughtsError(
    'invalid-argument',
    `${variant.name} has no endgame tables, since no piece leaves a game of columns`,
  );
}

/** Throws `too-large` if the task would need more memory than is allowed. */
export function catalogWithin(
  variant: Variant,
  scope: Scope,
  task: 'toBuild' | 'toLoad',
  maxBytes: number = DEFAULT_MAX_BYTES,
): Catalog {
  const needed = estimateOf(variant, scope)[task];
  const allowed = Math.min(maxBytes, MOST_BYTES);
  const pieces = Math.min(scope.pieces, variant.board.squares.length);
  if (needed <= allowed) return new Catalog(variant, { ...scope, pieces });
  throw new DraughtsError(
    'too-large',
    `Tables of ${scope.pieces} pieces in ${variant.name} need about ${formatBytes(needed)} or more, and the limit is ${formatBytes(allowed)}`,
  );
}

/** How large tables are, and roughly what memory they take. */
interface Estimate {
  readonly entries: number;
  readonly toLoad: number;
  /** With one solver. */
  readonly toBuild: number;
  /** For each further one. */
  readonly perSolver: number;
}

/** A solver holds one group at a time. A group of kings alone may be larger, but there are few. */
export function estimateOf(variant: Variant, scope: Scope): Estimate {
  const { board, movement } = variant;
  const forMen = Math.max(
    squaresForMen(variant, 'white').length,
    squaresForMen(variant, 'black').length,
  );
  const images = 1 + kingSymmetriesOf(variant).length;
  const pieces = Math.min(scope.pieces, MOST_ESTIMATED);
  let entries = 0;
  let blocks = 0;
  let withMen = 0;
  let withoutMen = 0;
  for (const { counts } of materialsOf(variant, { ...scope, pieces })) {
    const [ownMen, otherMen, ownKings, otherKings] = counts;
    const men = ownMen + otherMen;
    const size = sizeOf(variant, counts, forMen);
    const placements = sizeOf(variant, [ownMen, otherMen, 0, 0], forMen);
    const groups =
      men === 0 ? images : menGoSideways(variant) ? 1 + (men * board.height) / 2 : placements;
    // Both sides to move: 14 bytes for each position, and 10 for each of the two thirds of moves that are quiet.
    const moves = (ownKings + otherKings) * reachOf(variant) + men * movement.man.length;
    entries += size;
    blocks += placements;
    const bytes = size && (size / groups) * (28 + 7 * moves);
    if (men > 0) withMen = Math.max(withMen, bytes);
    else withoutMen = Math.max(withoutMen, bytes);
  }
  return {
    entries,
    toLoad: 2 * entries,
    toBuild: 2 * entries + 24 * blocks + Math.max(withMen, withoutMen),
    perSolver: 8 * blocks + withMen,
  };
}

function formatBytes(bytes: number): string {
  const units = ['kB', 'MB', 'GB', 'TB', 'PB'];
  const power = Math.max(1, Math.min(units.length, Math.floor(Math.log10(bytes) / 3)));
  return `${Number((bytes / 1000 ** power).toPrecision(2))} ${units[power - 1]!}`;
}
