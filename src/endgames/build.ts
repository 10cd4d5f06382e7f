import { fitsRules, readScope, readValues, TABLE_FORMAT } from '../common/retrograde/format.js';
import { type Scope, scopeOf } from '../common/retrograde/material.js';
import { catalogWithin, checkCoverable } from '../common/retrograde/memory.js';
import { solveAtOnce, Solver } from '../common/retrograde/solver.js';
import { StoredReader } from '../common/stored.js';
import { DraughtsError, type Variant } from '../core/index.js';
import {
  checkFunction,
  checkInteger,
  checkOptions,
  checkPositive,
  mustBe,
  wholeNumber,
} from '../plumbing/checks.js';
import { type EndgameTables, SolvedTables } from './tables.js';

/** One side's pieces. A kind that is left out is absent. */
export interface TableForce {
  /** How many kings. */
  readonly kings?: number | undefined;
  /** How many men. */
  readonly men?: number | undefined;
}

/** How far a build has come. */
export interface TableProgress {
  /** The entries solved so far. */
  readonly done: number;
  /** The entries in all. */
  readonly total: number;
}

/** What {@link loadTables} takes. */
export interface LoadTablesOptions {
  /** The memory to allow, up to 4 GB. The default is 1 GB. */
  readonly maxBytes?: number | undefined;
}

/** What {@link buildTables} takes. Give either `pieces` or `material`. */
export interface BuildTablesOptions extends LoadTablesOptions {
  /** The most pieces on the board, of both sides together. */
  readonly pieces?: number | undefined;
  /** One ending, whichever colour has which side, and all that captures and crownings lead to. */
  readonly material?:
    | {
        /** One side's pieces. */
        readonly side: TableForce;
        /** The other side's. */
        readonly against: TableForce;
      }
    | undefined;
  /** Called with the progress so far. If it throws, the work stops. */
  readonly onProgress?: ((progress: TableProgress) => void) | undefined;
}

/**
 * Solves every position with so many pieces or fewer, or those of one material. Throws
 * `too-large` at once, with an estimate, if that would not fit in memory.
 *
 * @example
 * ```ts
 * import { english, parseFen } from 'draughtskit';
 * import { buildTables } from 'draughtskit/endgames';
 *
 * const tables = buildTables(english, { pieces: 3 });
 * tables.probe(parseFen(english, 'W:WK1,K2:BK14')); // => { result: 'win', plies: 33 }
 * ```
 */
export function buildTables(variant: Variant, options: BuildTablesOptions): EndgameTables {
  checkCoverable(variant);
  checkOptions('options', options, {
    pieces: null,
    material: null,
    maxBytes: checkPositive,
    onProgress: checkFunction,
  });
  const catalog = catalogWithin(variant, scopeIn(variant, options), 'toBuild', options.maxBytes);
  const solver = new Solver(catalog);
  let done = 0;
  for (const stage of solver.stages()) {
    for (const group of stage) {
      solveAtOnce(solver, group);
      done += group.size;
      options.onProgress?.({ done, total: catalog.size });
    }
  }
  return new SolvedTables(catalog, solver.values);
}

function scopeIn({ board }: Variant, { pieces, material }: BuildTablesOptions): Scope {
  if (material === undefined) {
    return { pieces: checkInteger('options.pieces', pieces, [1, Infinity]) };
  }
  if (pieces !== undefined) {
    throw mustBe('options.pieces', 'left out, with options.material', pieces);
  }
  checkOptions('options.material', material, { side: null, against: null });
  const [side, against] = (['side', 'against'] as const).map((name) => {
    const place = `options.material.${name}`;
    checkOptions(place, material[name], { kings: wholeNumber(0), men: wholeNumber(0) });
    const { kings = 0, men = 0 } = material[name];
    checkInteger(`The number of pieces in ${place}`, kings + men, [1, board.squares.length - 1]);
    return { kings, men };
  });
  return scopeOf([side!.men, against!.men, side!.kings, against!.kings]);
}

/**
 * Restores tables from {@link EndgameTables.toBytes}. Throws `invalid-bytes` if they are damaged or
 * were built for other rules.
 */
export function loadTables(
  variant: Variant,
  bytes: Uint8Array | ArrayBuffer,
  options: LoadTablesOptions = {},
): EndgameTables {
  checkCoverable(variant);
  checkOptions('options', options, { maxBytes: checkPositive });
  const reader = new StoredReader(TABLE_FORMAT, variant, bytes);
  const catalog = catalogWithin(variant, readScope(reader), 'toLoad', options.maxBytes);
  const values = readValues(catalog, reader);
  if (fitsRules(catalog, values)) return new SolvedTables(catalog, values);
  throw new DraughtsError(
    'invalid-bytes',
    `The bytes hold endgame tables for other rules than ${variant.name} now has`,
  );
}
