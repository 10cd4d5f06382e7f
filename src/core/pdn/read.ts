import { GameReader } from './game-reader.js';
import { chunksOf, type PdnChunk, type PdnWebStream } from './text/chunks.js';
import type { PdnGame, PdnOptions } from './types.js';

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
  return [...reader.push(pdn), ...reader.end()];
}

/** Like {@link parsePdn}, but streams, in memory that does not grow with the file. */
export async function* readPdn(
  stream: AsyncIterable<PdnChunk> | Iterable<PdnChunk> | PdnWebStream,
  options: PdnOptions = {},
): AsyncGenerator<PdnGame, void, undefined> {
  const reader = new GameReader(options);
  for await (const chunk of chunksOf(stream)) {
    yield* reader.push(chunk);
    if (reader.refusal) break;
  }
  yield* reader.end();
}
