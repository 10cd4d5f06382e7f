/**
 * Yields each line as soon as it ends. One that is too long is cut, but stays longer than
 * `maxLength`; `node:readline` would hold it whole.
 */
export async function* linesOf(
  chunks: AsyncIterable<Uint8Array>,
  maxLength: number,
): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let unfinished = '';
  for await (const chunk of chunks) {
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split(/\r?\n|\r(?=[^\n])/);
    unfinished = lines.pop()!.slice(0, maxLength + '\r\n'.length);
    yield* lines;
  }
  yield unfinished + decoder.decode();
}
