import { readFileSync, statSync } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { DraughtsError } from '../core/index.js';
import { UsageError } from './exit.js';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission denied',
  ELOOP: 'its symbolic links go round in a circle',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text',
  Z_BUF_ERROR: 'the gzip data is cut short',
  Z_DATA_ERROR: 'the gzip data is damaged',
};

const GZIP = '\x1f\x8b';

/** Why a file could not be read or written, in a few words. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** A small file of UTF-8 text, which is to be `what`. */
export function readText(file: string, maxBytes: number, what: string): string {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('it is not an ordinary file');
    if (stats.size > maxBytes) throw new Error(`it is too large to be ${what}`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw new UsageError(`cannot read ${file}: ${causeOf(error)}`);
  }
}

/** Loads what a file holds, and names the file in any complaint. */
export function namingFile<Loaded>(file: string, load: () => Loaded): Loaded {
  try {
    return load();
  } catch (error) {
    throw error instanceof DraughtsError
      ? new DraughtsError(error.code, `${file}: ${error.message}`)
      : error;
  }
}

/** A file's bytes, unpacked if it is gzipped. */
export async function* unpacked(file: Readable): AsyncGenerator<Uint8Array> {
  const chunks = file[Symbol.asyncIterator]() as AsyncIterableIterator<Uint8Array>;
  let head = Buffer.alloc(0);
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield head;
    yield* chunks;
  }
  try {
    for (let next; head.length < GZIP.length && !(next = await chunks.next()).done;) {
      head = Buffer.concat([head, next.value]);
    }
    // The pipeline hands an error at either end to whoever reads from it.
    yield* head.toString('latin1', 0, GZIP.length) === GZIP
      ? pipeline(Readable.from(whole()), createGunzip(), () => undefined)
      : whole();
  } finally {
    file.destroy();
  }
}
