import { checkVariant } from '../common/arguments.js';
import { StoredReader } from '../common/stored.js';
import { DraughtsError, type Variant } from '../core/index.js';
import {
  checkFunction,
  checkInteger,
  checkOptions,
  checkPositive,
  isWholeNumber,
} from '../plumbing/checks.js';
import { Catalog } from './catalog.js';
import { fitsRules, readValues, TABLE_FORMAT } from './format.js';
import { estimateBytes } from './material.js';
import { Solver, type TableProgress } from './solver.js';
import { type EndgameTables, SolvedTables } from './tables.js';

/** What {@link loadTables} takes. */
export interface LoadTablesOptions {
  /** The memory to allow, up to 4 GB. The default is 1 GB. */
  readonly maxBytes?: number | undefined;
}

/** What {@link buildTables} takes. */
export interface BuildTablesOptions extends LoadTablesOptions {
  /** The most pieces on the board, of both sides together. */
  readonly pieces: number;
  /** Called with the progress so far. If it throws, the work stops. */
  readonly onProgress?: ((progress: TableProgress) => void) | undefined;
}

const DEFAULT_MAX_BYTES = 1e9;
/** Entries are numbered in 31 bits. */
const MOST_BYTES = 4e9;

/**
 * Solves every position with so many pieces or fewer. Throws `too-large` at once, with an
 * estimate, if that would not fit in memory.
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
    maxBytes: checkPositive,
    onProgress: checkFunction,
  });
  checkInteger('options.pieces', options.pieces, [1, Infinity]);
  const catalog = catalogWithin(variant, options.pieces, options);
  return new SolvedTables(catalog, new Solver(catalog).solve(options.onProgress));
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
  const { pieces } = reader.header;
  if (!isWholeNumber(pieces, 1)) throw reader.damaged('the header gives no number of pieces');
  const catalog = catalogWithin(variant, pieces, options);
  const values = readValues(catalog, reader);
  if (fitsRules(catalog, values)) return new SolvedTables(catalog, values);
  throw new DraughtsError(
    'invalid-bytes',
    `The bytes hold endgame tables for other rules than ${variant.name} now has`,
  );
}

function checkCoverable(variant: Variant): void {
  checkVariant(variant);
  if (!variant.stacking) return;
  throw new DraughtsError(
    'invalid-argument',
    `${variant.name} has no endgame tables, since no piece leaves a game of columns`,
  );
}

function catalogWithin(
  variant: Variant,
  pieces: number,
  { maxBytes = DEFAULT_MAX_BYTES }: LoadTablesOptions,
): Catalog {
  const needed = estimateBytes(variant, pieces);
  const allowed = Math.min(maxBytes, MOST_BYTES);
  if (needed <= allowed) {
    return new Catalog(variant, Math.min(pieces, variant.board.squares.length));
  }
  throw new DraughtsError(
    'too-large',
    `Tables of ${pieces} pieces in ${variant.name} need about ${formatBytes(needed)} or more, and the limit is ${formatBytes(allowed)}`,
  );
}

function formatBytes(bytes: number): string {
  const units = ['kB', 'MB', 'GB', 'TB', 'PB'];
  const power = Math.max(1, Math.min(units.length, Math.floor(Math.log10(bytes) / 3)));
  return `${Number((bytes / 1000 ** power).toPrecision(2))} ${units[power - 1]!}`;
}
