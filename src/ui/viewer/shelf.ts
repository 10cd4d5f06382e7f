import {
  GameTree,
  international,
  type PdnChunk,
  type TreeNode,
  type Variant,
} from '../../core/index.js';
import { type ListedGame, listLargeFile, listSmallFile, listTree } from './games.js';
import type { ViewerValues } from './viewer-settings.js';

export interface ShelfListener {
  /** New games have been taken. */
  onLoad(): void;
  /** There is news of a large file. */
  onProgress(): void;
}

/** The games that a viewer holds, and its place in them. They stay until all of the next have been read. */
export class Shelf {
  games: readonly ListedGame[] = [];
  /** How many games of a large file have been read, while that goes on. */
  progress: number | undefined = undefined;
  /** Where the reader has gone since the app last said where to be. */
  visited: { game?: number | undefined; path?: string | undefined } = {};
  /** What `games` were read from. */
  private source: unknown = undefined;
  private request: { readonly source: unknown; readonly variant: unknown } | undefined = undefined;

  constructor(
    private readonly values: ViewerValues,
    private readonly listener: ShelfListener,
  ) {}

  /** The first, if the one that is wanted is not there. */
  get number(): number {
    const wanted = this.visited.game ?? this.values.game;
    return wanted <= this.games.length ? wanted : 1;
  }

  get tree(): GameTree | undefined {
    return this.games[this.number - 1]?.open();
  }

  get node(): TreeNode | undefined {
    const { tree } = this;
    return tree?.nodeAt(this.visited.path ?? this.values.path ?? '') ?? tree?.root;
  }

  /** Reads the tree, or else the PDN, or else `content`. What it has read already stays, with its edits. */
  load(content: string): void {
    const { tree, pdn = content.trim() } = this.values;
    const variant = tree ? undefined : this.values.variant;
    if ((tree ?? pdn) === this.request?.source && variant === this.request.variant) return;
    this.request = { source: tree ?? pdn, variant };
    const games = tree ? [listTree(tree)] : listSmallFile(pdn, variant);
    if (games) this.take(games);
    else void this.loadLater(pdn, variant);
  }

  /** PDN that is set again is read again, unless it is the app's copy of what is held. */
  expect(pdn: PdnChunk | undefined): void {
    const isHeld = this.request && this.progress === undefined && pdn === this.toPdn();
    this.request = isHeld ? { source: pdn, variant: this.values.variant } : undefined;
    this.source = isHeld ? pdn : undefined;
    if (isHeld) this.listener.onLoad();
  }

  toPdn(): string {
    return this.games.map((game) => game.toPdn()).join('\n');
  }

  private async loadLater(pdn: PdnChunk, variant: Variant | undefined): Promise<void> {
    const { request, listener } = this;
    this.progress = 0;
    const games = await listLargeFile(pdn, variant, (count) => {
      if (request !== this.request) return false;
      this.progress = count;
      listener.onProgress();
      return true;
    });
    if (request !== this.request) return;
    this.take(games);
    listener.onProgress();
  }

  /**
   * Where only the variant has changed, the edited games stay. The place in a tree is kept too,
   * since React edits a tree by replacing it with a copy.
   */
  private take(read: ListedGame[]): void {
    const { tree, variant = international } = this.values;
    const { source } = this.request!;
    const old = source === this.source ? this.games : [];
    const games = read.length > 0 ? read : [listTree(new GameTree(variant))];
    this.games = games.map((game, index) => (old[index]?.isEdited() ? old[index] : game));
    if (old.length === 0) this.visited = tree ? { path: this.visited.path } : {};
    this.source = source;
    this.progress = undefined;
    this.listener.onLoad();
  }
}
