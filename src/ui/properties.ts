import type { Variant } from '../core/index.js';
import type { DraughtsBoard } from './board/board-element.js';
import type { DraughtsPuzzle } from './puzzle/puzzle-element.js';
import type { DraughtsViewer } from './viewer/viewer-element.js';

/** Some of an element's properties, as their setters take them. */
export type Settable<Element, Name extends keyof Element> = {
  readonly [Each in Name]?:
    | (Each extends 'variant'
        ? Variant | string | object
        : Each extends 'words'
          ? Partial<Element[Each]>
          : Element[Each])
    | undefined;
};

/** What a template may set on a board, for typing it in a framework. */
export type BoardProperties = Settable<
  DraughtsBoard,
  | 'state'
  | 'position'
  | 'variant'
  | 'fen'
  | 'lastMove'
  | 'movable'
  | 'orientation'
  | 'coordinates'
  | 'premoves'
  | 'editing'
  | 'drawable'
  | 'arrows'
  | 'circles'
  | 'words'
>;

/** What a template may set on a viewer. */
export type ViewerProperties = Settable<
  DraughtsViewer,
  | 'pdn'
  | 'tree'
  | 'variant'
  | 'game'
  | 'path'
  | 'editable'
  | 'movable'
  | 'premoves'
  | 'orientation'
  | 'coordinates'
  | 'columns'
  | 'autoplay'
  | 'pace'
  | 'wheel'
  | 'sounds'
  | 'animation'
  | 'openingOf'
  | 'arrows'
  | 'words'
>;

/** What a template may set on a puzzle. */
export type PuzzleProperties = Settable<
  DraughtsPuzzle,
  'pdn' | 'trees' | 'variant' | 'game' | 'orientation' | 'coordinates' | 'words'
>;
