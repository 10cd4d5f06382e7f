/**
 * Yields each line as soon as it ends, with the next if any of that has come. One that is too long
 * is cut, but stays longer than `maxLength`; `node:readline` would hold it whole.
 */
export async function* linesOf(
  chunks: AsyncIterable<Uint8Array>,
  maxLength: number,
): AsyncGenerator<[line: string, next: string]> {
  const decoder = new TextDecoder();
  const held: string[] = [];
  let unfinished = '';
  for await (const chunk of chunks) {
    const text =
      [...held.splice(0), unfinished].join('\n') + decoder.decode(chunk, { stream: true });
    const parts = text.split(/\r?\n|\r(?=[^\n])/);
    unfinished = parts.pop()!.slice(0, maxLength + '\r\n'.length);
    // A writer that stops in mid-line is not waiting for an answer.
    if (unfinished !== '') held.push(...parts.splice(-1));
    for (const [index, line] of parts.entries()) yield [line, parts[index + 1] ?? held[0] ?? ''];
  }
  const last = unfinished + decoder.decode();
  for (const line of held) yield [line, last];
  yield [last, ''];
}
