import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { DraughtsError } from '../core/index.js';
import { binaryKindOf } from './binary-files.js';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission denied',
  ELOOP: 'its symbolic links go round in a circle',
  ENOSPC: 'the disk is full',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text',
  Z_BUF_ERROR: 'the gzip data is cut short',
  Z_DATA_ERROR: 'the gzip data is damaged',
};

const GZIP = '\x1f\x8b';
/** Less than the PDN reader needs for a game, so that a slow pipe is not kept waiting here. */
const SNIFFED_BYTES = 512;

type Chunks = AsyncIterable<Uint8Array>;

/** Why a file could not be read or written, in a few words. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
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

/** The bytes of a text file, unpacked if it is gzipped. Throws, saying what it is, on any other. */
export async function* textBytesOf(
  file: Chunks,
  encoding: string | undefined,
  isPacked: boolean = false,
): AsyncGenerator<Uint8Array> {
  const [head, whole] = await peek(file);
  if (head.startsWith(GZIP) && !isPacked) {
    // The pipeline hands an error at either end to whoever reads from it.
    yield* textBytesOf(
      pipeline(Readable.from(whole), createGunzip(), () => undefined),
      encoding,
      true,
    );
    return;
  }
  const what = binaryKindOf(head, encoding);
  if (what) {
    await whole.return(undefined);
    throw new Error(`it is ${what}`);
  }
  yield* whole;
}

/** A stream's first bytes as Latin-1, and all its chunks from the start. */
async function peek(chunks: Chunks): Promise<[string, AsyncGenerator<Uint8Array, void>]> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  let next;
  while (head.length < SNIFFED_BYTES && !(next = await iterator.next()).done) {
    head = Buffer.concat([head, next.value]);
  }

  async function* all(): AsyncGenerator<Uint8Array, void> {
    try {
      yield Buffer.alloc(0);
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  const whole = all();
  // Started, so that giving it up also closes the file.
  await whole.next();
  return [head.toString('latin1', 0, SNIFFED_BYTES), whole];
}
