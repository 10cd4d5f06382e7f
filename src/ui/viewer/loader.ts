import { isSameVariant } from '../../common/arguments.js';
import { GameTree, type PdnChunk, type Variant } from '../../core/index.js';
import { type ListedGame, listLargeFile, listSmallFile, listTree } from './games.js';

export type Source = PdnChunk | GameTree | readonly GameTree[];

export interface LoadRequest {
  readonly source: Source;
  /** For games whose rules are left open. */
  readonly variant: Variant | undefined;
}

export interface LoadListener {
  /** So many games of a large file have been read. It is called with 0 before `load` returns. */
  onProgress(count: number): void;
  onGames(games: readonly ListedGame[], request: LoadRequest): void;
}

/** Lists the games of an element's source, and reads a large file in the background. */
export class Loader {
  /** What was last asked for. Replacing it gives up any reading that is under way. */
  request: LoadRequest | undefined = undefined;

  constructor(private readonly listener: LoadListener) {}

  /** Does nothing if just this was asked for last. */
  load(source: Source, preferredVariant: Variant | undefined): void {
    const given = source instanceof GameTree ? [source] : source;
    const variant = isList(given) ? undefined : preferredVariant;
    if (source === this.request?.source && isSameVariant(variant, this.request.variant)) return;
    const request = (this.request = { source, variant });
    const games = isList(given) ? given.map(listTree) : listSmallFile(given, variant);
    if (games) this.listener.onGames(games, request);
    else void this.loadLater(request);
  }

  private async loadLater(request: LoadRequest): Promise<void> {
    const goesOn = (count: number): boolean => {
      if (request === this.request) this.listener.onProgress(count);
      return request === this.request;
    };
    goesOn(0);
    const games = await listLargeFile(request.source as PdnChunk, request.variant, goesOn);
    if (request === this.request) this.listener.onGames(games, request);
  }
}

function isList(source: Source): source is readonly GameTree[] {
  return Array.isArray(source);
}
