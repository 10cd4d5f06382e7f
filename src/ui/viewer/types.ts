import type { GameTree, TreeNode } from '../../core/index.js';
import type { BoardEvents } from '../board/types.js';

/** How fast a viewer's pieces move. */
export type AnimationSpeed = 'normal' | 'slow' | 'fast' | 'none';

/** Names the opening of the line up to a node, as `openingOf` from `draughtskit/openings` does. */
export type OpeningNamer = (node: TreeNode) =>
  | {
      /** The opening's name. */
      readonly name: string;
      /** The name in the language of its players, if that is another. */
      readonly native?: string | undefined;
    }
  | undefined;

/** What a viewer writes as PDN. */
export interface ViewerPdnOptions {
  /** One game alone, from 1. */
  readonly game?: number | undefined;
  /** Whether games that were only guessed to be in the viewer's `variant` state it in their tags. */
  readonly confirmVariant?: boolean | undefined;
}

/** Where a viewer stands. */
export interface ViewerPlace {
  /** The game shown; `undefined` if it could not be read. */
  readonly tree: GameTree | undefined;
  /** The node shown, likewise. */
  readonly node: TreeNode | undefined;
}

/** The `detail` of each event of a viewer, with those of its board. They all bubble. */
export interface ViewerEvents extends Pick<BoardEvents, 'move' | 'refusal'> {
  /** New PDN or a new tree has been read, and is shown. */
  ready: ViewerPlace;
  /** The reader has gone to another move or another game. */
  navigate: ViewerPlace;
  /** The reader has changed the tree. */
  edit: ViewerPlace;
}
