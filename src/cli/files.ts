import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
  Z_BUF_ERROR: 'the gzip data is cut short',
  Z_DATA_ERROR: 'the gzip data is damaged',
};

/** What a file is, by how it starts when read as Latin-1. */
const SIGNATURES: readonly (readonly [start: string, what: string])[] = [
  ['PK\x03\x04', 'a zip archive or an Office document; unpack it, or save it as text'],
  ['PK\x05\x06', 'an empty zip archive'],
  ['7z\xbc\xaf', 'a 7z archive; unpack it first'],
  ['Rar!\x1a', 'a RAR archive; unpack it first'],
  ['BZh91AY', 'a bzip2 file; unpack it first'],
  ['\xfd7zXZ', 'an xz file; unpack it first'],
  ['\x28\xb5\x2f\xfd', 'a Zstandard file; unpack it first'],
  ['\xd0\xcf\x11\xe0', 'an Office document; save it as text'],
  ['%PDF-', 'a PDF document, not PDN'],
];
const GZIP = '\x1f\x8b';
const TAR_MARK = { text: 'ustar', at: 257 };
const SNIFFED_BYTES = 1024;

type Chunks = AsyncIterable<Uint8Array>;

/** Why a file could not be read or written, in a few words. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** The bytes of a text file, unpacked if it is gzipped. Throws, saying what it is, on any other. */
export async function* textBytesOf(
  file: Chunks,
  isPacked: boolean = false,
): AsyncGenerator<Uint8Array> {
  const [head, whole] = await peek(file);
  if (head.startsWith(GZIP) && !isPacked) {
    // The pipeline hands an error at either end to whoever reads from it.
    yield* textBytesOf(
      pipeline(Readable.from(whole), createGunzip(), () => undefined),
      true,
    );
    return;
  }
  const what = binaryKindOf(head);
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

function binaryKindOf(head: string): string | undefined {
  const known = SIGNATURES.find(([start]) => head.startsWith(start));
  if (known) return known[1];
  if (head.startsWith(TAR_MARK.text, TAR_MARK.at)) return 'a tar archive; unpack it first';
  const bytes = Buffer.from(head, 'latin1');
  // Any bytes make characters in UTF-16, but only text makes many plain ones.
  const isUtf16 = ['utf-16le', 'utf-16be']
    .map((encoding) => new TextDecoder(encoding).decode(bytes))
    .some((text) => hasFewControls(text) && shareOf(text, /[ -~]/g) > 0.1);
  return isUtf16 || hasFewControls(head) ? undefined : 'a binary file, not PDN';
}

function hasFewControls(text: string): boolean {
  // Some programs pad a text file with zeros, and a short one may have a stray control or two.
  const unpadded = text.replace(/([^\0])\0+$/, '$1').padEnd(100);
  return shareOf(unpadded, /[^\P{Cc}\s\x80-\x9f]/gu) < 0.05;
}

function shareOf(text: string, pattern: RegExp): number {
  return (text.match(pattern)?.length ?? 0) / text.length;
}
