import type { Settable } from '../properties.js';
import type { DraughtsPuzzle } from './puzzle-element.js';

/** What a template may set on a puzzle. */
export type PuzzleProperties = Settable<
  DraughtsPuzzle,
  'pdn' | 'trees' | 'variant' | 'game' | 'orientation' | 'coordinates' | 'words'
>;
