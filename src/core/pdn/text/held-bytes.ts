/**
 * Joins a chunk to bytes that this has given before, less any dropped from their start. It copies
 * them only when their buffer is full, so many small chunks take linear time.
 */
export function appendBytes(held: Uint8Array, chunk: Uint8Array): Uint8Array {
  const length = held.length + chunk.length;
  const hasRoom = held.byteOffset + length <= held.buffer.byteLength;
  const all = hasRoom
    ? new Uint8Array(held.buffer, held.byteOffset, length)
    : new Uint8Array(length + held.length).subarray(0, length);
  if (!hasRoom) all.set(held);
  all.set(chunk, held.length);
  return all;
}
