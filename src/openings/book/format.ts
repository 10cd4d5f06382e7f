import { type Format, type StoredReader, StoredWriter } from '../../common/stored.js';
import type { Move, Position, Variant } from '../../core/index.js';
import type { Counts, Entries } from './entries.js';

// A stored format, as are both keys: see "Saving" on the manual's page on openings.

export const BOOK_FORMAT: Format = { name: 'draughtskit-book', version: 1, what: 'book entries' };
const MAX_KEY_LENGTH = 1000;
const MAX_COUNT = 2 ** 31 - 1;
const MAX_MOVES = 100_000;

export function positionKeyOf(position: Position): string {
  return String.fromCharCode(...position.toBytes());
}

/** The same by any route. A zero parts the squares from what only columns need. */
export function moveKeyOf({ from, to, captures, prisoners, promotes }: Move): string {
  const column = prisoners
    ? [0, Number(promotes), ...prisoners.map((kind) => Number(kind === 'king'))]
    : [];
  return String.fromCharCode(from, to, ...[...captures].sort((a, b) => a - b), ...column);
}

export function writeEntries(
  variant: Variant,
  fields: Record<string, number>,
  entries: Entries,
): Uint8Array {
  const writer = new StoredWriter(BOOK_FORMAT, variant, fields);
  function writeKey(key: string): void {
    writer.write(key.length);
    for (let index = 0; index < key.length; index++) writer.write(key.charCodeAt(index));
  }
  writer.write(entries.moveKeys.length);
  entries.moveKeys.forEach(writeKey);
  for (const position of entries.positions()) {
    const moves = entries.movesOf(position);
    writeKey(position);
    writer.write(moves.length);
    for (const number of moves.flat(2)) writer.write(number);
  }
  return writer.finish();
}

export function readEntries(reader: StoredReader, entries: Entries): void {
  function read(most: number): number {
    const number = reader.read();
    if (number > most) throw reader.damaged('a number is out of range');
    return number;
  }
  const readKey = (): string =>
    String.fromCharCode(...Array.from({ length: read(MAX_KEY_LENGTH) }, () => read(256)));
  for (let left = read(MAX_COUNT); left > 0; left--) entries.numberOf(readKey());
  while (!reader.isAtEnd) {
    const position = readKey();
    for (let left = read(MAX_MOVES); left > 0; left--) {
      const move = read(entries.moveKeys.length - 1);
      const counts = [0, 0, 0, 0].map(() => read(MAX_COUNT)) as Counts;
      if (counts[0] < Math.max(1, counts[1] + counts[2] + counts[3])) {
        throw reader.damaged('the results outnumber the games');
      }
      entries.add(position, move, counts);
    }
  }
}
