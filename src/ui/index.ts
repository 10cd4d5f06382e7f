export { defineBoard, DraughtsBoard } from './board/board-element.js';
export type {
  BoardEvents,
  CoordinateStyle,
  EnteredMove,
  Movable,
  Premove,
  Shapes,
} from './board/types.js';
export type { BoardWords, SpokenMove } from './board/words.js';
export { defineElements } from './define.js';
export type { Listen } from './element.js';
export type {
  BoardProperties,
  PuzzleProperties,
  Settable,
  ViewerProperties,
} from './properties.js';
export { DraughtsPuzzle } from './puzzle/puzzle-element.js';
export type { PuzzleEvents, PuzzleProgress } from './puzzle/types.js';
export { defaultPuzzleWords, type PuzzleWords } from './puzzle/words.js';
export type {
  AnimationSpeed,
  OpeningNamer,
  ViewerEvents,
  ViewerPdnOptions,
  ViewerPlace,
} from './viewer/types.js';
export { DraughtsViewer } from './viewer/viewer-element.js';
export { defaultWords, type ViewerWords } from './viewer/words.js';
