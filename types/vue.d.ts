// Tells Vue's templates of the elements: `import type {} from 'draughtskit/ui/vue'`.
import type { Game, GameTree, Position, TreeNode } from 'draughtskit';
import type {
  BoardEvents,
  BoardProperties,
  DraughtsBoard,
  DraughtsPuzzle,
  DraughtsViewer,
  PuzzleEvents,
  PuzzleProperties,
  ViewerEvents,
  ViewerProperties,
} from 'draughtskit/ui';
import type { HTMLAttributes, PublicProps } from 'vue';

type Handlers<Events> = {
  [Type in keyof Events & string as `on${Capitalize<Type>}`]?: (
    event: CustomEvent<Events[Type]>,
  ) => void;
};

type Component<Element, Properties, Events> = new () => Element & {
  /** For templates alone: the element has no such property. */
  $props: HTMLAttributes & PublicProps & Properties & Handlers<Events>;
};

declare module 'vue' {
  interface GlobalComponents {
    'draughts-board': Component<DraughtsBoard, BoardProperties, BoardEvents>;
    'draughts-puzzle': Component<DraughtsPuzzle, PuzzleProperties, PuzzleEvents>;
    'draughts-viewer': Component<DraughtsViewer, ViewerProperties, ViewerEvents>;
  }
}

// Without this, the type of a game in `ref` or `reactive` loses its private members, and is no `Game`.
declare module '@vue/reactivity' {
  interface RefUnwrapBailTypes {
    draughtskit: Game | GameTree | Position | TreeNode;
  }
}
