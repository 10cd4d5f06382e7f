import { type Arrow, type Color, GameTree, type PdnChunk, type Variant } from '../../core/index.js';
import { checkString, meets } from '../../plumbing/checks.js';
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
  optional,
  readGameNumber,
  readPdn,
  readVariant,
  Settings,
  wordsOver,
} from '../settings.js';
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
    arrows: shapesWith('from', 'to'),
    words: wordsOver(WORDS),
  });
}
