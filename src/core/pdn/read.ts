import { bytesIn, mustBe } from '../../plumbing/checks.js';
import { GameReader } from './game-reader.js';
import type { PdnGame, PdnOptions } from './types.js';

/** PDN as text or as bytes. */
export type PdnChunk = string | Uint8Array | ArrayBuffer;

/** A web `ReadableStream`, as far as {@link readPdn} uses it. */
export interface PdnWebStream {
  /** Locks the stream for reading. */
  getReader(): {
    /** The next chunk. */
    read(): Promise<{
      /** Whether the stream has ended. */
      done: boolean;
      /** The chunk. */
      value?: PdnChunk | undefined;
    }>;
    /** Called if the caller stops early. */
    cancel(): Promise<void>;
    /** Called at the end. */
    releaseLock(): void;
  };
}

/** Larger chunks are cut to this, so that memory does not depend on how the input comes. */
const SLICE_LENGTH = 65_536;

function* readChunk(reader: GameReader, chunk: unknown): Generator<PdnGame> {
  const data = typeof chunk === 'string' ? chunk : bytesOf(chunk);
  for (let start = 0; start < data.length; start += SLICE_LENGTH) {
    const end = start + SLICE_LENGTH;
    yield* reader.push(
      typeof data === 'string' ? data.slice(start, end) : data.subarray(start, end),
    );
  }
}

function bytesOf(chunk: unknown): Uint8Array {
  const bytes = bytesIn(chunk);
  if (!bytes) throw mustBe('PDN', 'text or bytes', chunk);
  return bytes;
}

/**
 * Reads every game of a PDN text and checks each move. Damage never throws: it becomes a game's
 * `problems`, and costs no other game.
 *
 * @example
 * ```ts
 * import { parsePdn } from 'draughtskit';
 *
 * const [game] = parsePdn('[GameType "20"] 1. 32-28 19-23 2. 28x19 *');
 * game?.moves[2]?.move.captures; // => [23]
 * ```
 */
export function parsePdn(pdn: PdnChunk, options: PdnOptions = {}): PdnGame[] {
  const reader = new GameReader(options);
  return [...readChunk(reader, pdn), ...reader.end()];
}

/** Like {@link parsePdn}, but streams, in memory that does not grow with the file. */
export async function* readPdn(
  stream: AsyncIterable<PdnChunk> | Iterable<PdnChunk> | PdnWebStream,
  options: PdnOptions = {},
): AsyncGenerator<PdnGame, void, undefined> {
  const reader = new GameReader(options);
  for await (const chunk of chunksOf(stream)) yield* readChunk(reader, chunk);
  yield* reader.end();
}

function chunksOf(stream: unknown): AsyncIterable<unknown> | Iterable<unknown> {
  if (typeof stream === 'string' || bytesIn(stream)) {
    return [stream];
  }
  if (typeof stream === 'object' && stream !== null) {
    if (Symbol.asyncIterator in stream || Symbol.iterator in stream) {
      return stream as Iterable<unknown>;
    }
    if ('getReader' in stream && typeof stream.getReader === 'function') {
      return chunksOfWebStream(stream as PdnWebStream);
    }
  }
  throw mustBe('The stream', 'an async iterable or a web stream', stream);
}

/** For browsers whose streams are not iterable. */
async function* chunksOfWebStream(stream: PdnWebStream): AsyncGenerator {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // A stream that has failed also fails to cancel, and its first error is the one to report.
    await reader.cancel().catch(() => undefined);
    reader.releaseLock();
  }
}
