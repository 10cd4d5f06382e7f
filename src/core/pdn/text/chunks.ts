import { bytesIn, hasMethod, isStream, mustBe } from '../../../plumbing/checks.js';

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

export function* slicesOf(chunk: unknown): Generator<string | Uint8Array> {
  const data = typeof chunk === 'string' ? chunk : bytesIn(chunk);
  if (data === undefined) throw mustBe('PDN', 'text or bytes', chunk);
  for (let start = 0; start < data.length; start += SLICE_LENGTH) {
    const end = start + SLICE_LENGTH;
    yield typeof data === 'string' ? data.slice(start, end) : data.subarray(start, end);
  }
}

export function chunksOf(stream: unknown): AsyncIterable<unknown> | Iterable<unknown> {
  if (typeof stream === 'string' || bytesIn(stream)) return [stream];
  if (isStream(stream)) return stream;
  if (hasMethod(stream, 'getReader')) return chunksOfWebStream(stream as PdnWebStream);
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
