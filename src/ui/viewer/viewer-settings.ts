import { type Arrow, type Color, GameTree, type PdnChunk, type Variant } from '../../core/index.js';
import { checkFunction, checkString, meets } from '../../plumbing/checks.js';
import {
  readCoordinates,
  readMovable,
  readOrientation,
  shapesWith,
} from '../board/board-settings.js';
import type { CoordinateStyle, Movable } from '../board/types.js';
import {
  flag,
  isUnset,
  oneOf,
  optional,
  readGameNumber,
  readPdn,
  readVariant,
  Settings,
  wholeNumberOr,
  wordsOver,
} from '../settings.js';
import type { AnimationSpeed, OpeningNamer } from './types.js';
import { WORDS, type Words } from './words.js';

export interface ViewerValues {
  pdn: PdnChunk | undefined;
  tree: GameTree | undefined;
  variant: Variant | undefined;
  game: number;
  path: string | undefined;
  editable: boolean;
  movable: Movable | undefined;
  premoves: boolean;
  orientation: Color;
  coordinates: CoordinateStyle;
  columns: boolean;
  autoplay: boolean;
  pace: number;
  wheel: boolean;
  sounds: boolean;
  animation: AnimationSpeed;
  openingOf: OpeningNamer | undefined;
  arrows: readonly Arrow[];
  words: Words;
}

export const VIEWER_ATTRIBUTES = [
  'pdn',
  'variant',
  'game',
  'path',
  'editable',
  'movable',
  'premoves',
  'orientation',
  'coordinates',
  'columns',
  'autoplay',
  'pace',
  'wheel',
  'sounds',
  'animation',
];

export function createViewerSettings(): Settings<ViewerValues> {
  return new Settings<ViewerValues>({
    pdn: readPdn,
    tree: optional(meets('a GameTree', (given) => given instanceof GameTree)),
    variant: readVariant,
    game: readGameNumber,
    path: optional(checkString),
    editable: flag,
    movable: (given, name) => (isUnset(given) ? undefined : readMovable(given, name)),
    premoves: flag,
    orientation: readOrientation,
    coordinates: readCoordinates,
    columns: flag,
    autoplay: flag,
    // In milliseconds. The least catches a pace that was given in seconds.
    pace: wholeNumberOr(1000, [50, 600_000]),
    wheel: flag,
    sounds: flag,
    animation: oneOf('normal', 'slow', 'fast', 'none'),
    openingOf: optional(checkFunction),
    arrows: shapesWith('from', 'to'),
    words: wordsOver(WORDS),
  });
}
