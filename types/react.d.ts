// Tells React's JSX of the elements: `import type {} from 'draughtskit/ui/react'`. For React 19 and later.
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
import type { DetailedHTMLProps, HTMLAttributes } from 'react';

/** React listens for a custom element's `move` event through `onmove`, in lower case. */
type Handlers<Events> = {
  [Type in keyof Events & string as `on${Type}`]?:
    ((event: CustomEvent<Events[Type]>) => void) | undefined;
};

type Props<Element, Properties, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Properties &
  Handlers<Events>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'draughts-board': Props<DraughtsBoard, BoardProperties, BoardEvents>;
      'draughts-puzzle': Props<DraughtsPuzzle, PuzzleProperties, PuzzleEvents>;
      'draughts-viewer': Props<DraughtsViewer, ViewerProperties, ViewerEvents>;
    }
  }
}
