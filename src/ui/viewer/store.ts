import { GameTree, international, type PdnChunk, type Variant } from '../../core/index.js';
import { listTree } from './games.js';
import { Loader, type Source } from './loader.js';
import { changeFreely } from './reversals.js';
import {
  type Action,
  gameOf,
  INITIAL_STATE,
  pdnOf,
  placeOf,
  update,
  type ViewerState,
} from './state.js';

export interface StoreListener {
  /** New games have been taken. */
  onLoad(): void;
  /** There is news of a large file. */
  onProgress(): void;
}

/** Holds a viewer's state, and reads games into it. */
export class ViewerStore {
  private current = INITIAL_STATE;
  private readonly loader = new Loader({
    onProgress: (count) => {
      this.dispatch({ type: 'progress', count });
      this.listener.onProgress();
    },
    onGames: (read, { source, variant = international }) => {
      const games = read.length > 0 ? read : [listTree(new GameTree(variant))];
      this.dispatch({ type: 'load', source, games, isTree: source instanceof GameTree });
      this.listener.onLoad();
    },
  });

  constructor(private readonly listener: StoreListener) {}

  get state(): ViewerState {
    return this.current;
  }

  dispatch(action: Action): void {
    this.current = update(this.current, action);
  }

  /** The app's function runs outside any action, since it may set the viewer's properties. */
  edit(change: (tree: GameTree) => void): void {
    const [game, { tree, node }] = [gameOf(this.state), placeOf(this.state)];
    const edit = tree && changeFreely(tree, change);
    if (!game || !node || !edit) return;
    const from = placeOf(this.state).node?.path ?? '';
    this.dispatch({ type: 'add-step', game, step: { edit, from, to: node.path } });
  }

  /** What it has read already stays, with its edits. */
  load(source: Source, preferredVariant: Variant | undefined): void {
    this.loader.load(source, preferredVariant);
  }

  /** PDN that is set again is read again, unless it is the app's copy of what is held. */
  expect(pdn: PdnChunk | undefined, variant: Variant | undefined): void {
    const { loader, state } = this;
    const isHeld = loader.request && state.progress === undefined && pdn === pdnOf(state);
    loader.request = isHeld ? { source: pdn, variant } : undefined;
    this.dispatch({ type: 'set-source', source: loader.request?.source });
    if (isHeld) this.listener.onLoad();
  }
}
