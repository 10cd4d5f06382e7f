import { type Format, type StoredReader, StoredWriter } from '../stored.js';
import { Cursor, Position } from '../../core/index.js';
import { isWholeNumber } from '../../plumbing/checks.js';
import type { Catalog } from './catalog.js';
import { type Counts, type Scope, scopeOf } from './material.js';
import { betterOf, DRAW, finalValueOf, valueBefore } from './values.js';

// A stored format: see "Endgame tables" in docs/reference/formats.md.

export const TABLE_FORMAT: Format = {
  name: 'draughtskit-endgames',
  version: 2,
  what: 'endgame tables',
};
/** Entries of each slice that are held against the rules on loading. */
const SAMPLES = 200;

/**
 * Gives a part of a larger buffer. Version 2 adds tables for one material. Tables up to a
 * number of pieces are version 1.
 */
export function writeValues({ variant, scope }: Catalog, values: Int16Array): Uint8Array {
  const format = { ...TABLE_FORMAT, version: scope.counts ? 2 : 1 };
  const writer = new StoredWriter(format, variant, {
    pieces: scope.pieces,
    material: scope.counts,
  });
  writer.reserve(values.length);
  for (let start = 0, end = 0; start < values.length; start = end) {
    const value = values[start]!;
    while (values[end] === value) end++;
    const code = value > 0 ? 2 * value - 1 : -2 * value;
    writer.write(2 * code + Number(end > start + 1));
    if (end > start + 1) writer.write(end - start);
  }
  return writer.finishInPlace();
}

export function readScope(reader: StoredReader): Scope {
  const { version, pieces, material } = reader.header;
  if (!isWholeNumber(pieces, 1)) throw reader.damaged('the header gives no number of pieces');
  if (version === 1) return { pieces };
  if (isCounts(material)) return scopeOf(material);
  throw reader.damaged('the header gives no material');
}

function isCounts(value: unknown): value is Counts {
  return (
    Array.isArray(value) && value.length === 4 && value.every((count) => isWholeNumber(count, 0))
  );
}

export function readValues(catalog: Catalog, reader: StoredReader): Int16Array {
  const values = new Int16Array(catalog.size);
  let length = 0;
  while (!reader.isAtEnd) {
    const item = reader.read();
    const code = Math.floor(item / 2);
    const value = code % 2 === 1 ? (code + 1) / 2 : -code / 2;
    const end = length + (item % 2 === 1 ? reader.read() : 1);
    if (end > values.length) throw reader.damaged('there are too many entries');
    while (length < end) values[length++] = value;
  }
  if (length < values.length) throw reader.damaged('there are too few entries');
  return values;
}

/** Whether a sample of the values follows from the rules. A header cannot describe a user's own functions. */
export function fitsRules(catalog: Catalog, values: Int16Array): boolean {
  const cursor = new Cursor(Position.initial(catalog.variant));
  return catalog.slices.every((slice) => {
    const count = Math.min(SAMPLES, slice.size);
    return Array.from({ length: count }, (_, sample) =>
      Math.floor((sample * slice.size) / count),
    ).every(
      (entry) =>
        values[slice.offset + entry] ===
        (slice.visit(entry, cursor) ? valueByRules(catalog, values, cursor) : DRAW),
    );
  });
}

function valueByRules(catalog: Catalog, values: Int16Array, cursor: Cursor): number {
  const count = cursor.generate();
  return (
    finalValueOf(cursor) ??
    Array.from({ length: count }, (_, move) =>
      valueBefore(values[catalog.entryAfter(cursor, move)]!),
    ).reduce(betterOf)
  );
}
