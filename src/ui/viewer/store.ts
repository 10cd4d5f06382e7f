import { GameTree, international, type PdnChunk, type Variant } from '../../core/index.js';
import { type ListedGame, listLargeFile, listSmallFile, listTree } from './games.js';
import {
  type Action,
  INITIAL_STATE,
  pdnOf,
  type Source,
  update,
  type ViewerState,
} from './state.js';

export interface LoadListener {
  /** New games have been taken. */
  onLoad(): void;
  /** There is news of a large file. */
  onProgress(): void;
}

interface LoadRequest {
  readonly source: Source;
  readonly variant: Variant | undefined;
}

/** Holds a viewer's state, and reads games into it. */
export class ViewerStore {
  private current = INITIAL_STATE;
  private request: LoadRequest | undefined = undefined;

  constructor(private readonly listener: LoadListener) {}

  get state(): ViewerState {
    return this.current;
  }

  dispatch(action: Action): void {
    this.current = update(this.current, action);
  }

  /** What it has read already stays, with its edits. */
  load(source: Source, preferredVariant: Variant | undefined): void {
    const isTree = source instanceof GameTree;
    const variant = isTree ? undefined : preferredVariant;
    if (source === this.request?.source && variant === this.request.variant) return;
    const request = (this.request = { source, variant });
    const games = isTree ? [listTree(source)] : listSmallFile(source, variant);
    if (games) this.take(request, games);
    else void this.loadLater(request);
  }

  /** PDN that is set again is read again, unless it is the app's copy of what is held. */
  expect(pdn: PdnChunk | undefined, variant: Variant | undefined): void {
    const isHeld = this.request && this.state.progress === undefined && pdn === pdnOf(this.state);
    this.request = isHeld ? { source: pdn, variant } : undefined;
    this.dispatch({ type: 'set-source', source: this.request?.source });
    if (isHeld) this.listener.onLoad();
  }

  private async loadLater(request: LoadRequest): Promise<void> {
    this.dispatch({ type: 'progress', count: 0 });
    const games = await listLargeFile(request.source as PdnChunk, request.variant, (count) => {
      if (request !== this.request) return false;
      this.dispatch({ type: 'progress', count });
      this.listener.onProgress();
      return true;
    });
    if (request === this.request) this.take(request, games);
  }

  private take({ source, variant = international }: LoadRequest, read: ListedGame[]): void {
    const games = read.length > 0 ? read : [listTree(new GameTree(variant))];
    this.dispatch({ type: 'load', source, games, isTree: source instanceof GameTree });
    this.listener.onLoad();
  }
}
