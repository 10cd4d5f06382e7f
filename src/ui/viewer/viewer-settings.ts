import { type Arrow, type Color, GameTree, type PdnChunk, type Variant } from '../../core/index.js';
import { bytesIn, checkInteger, checkString, meets } from '../../plumbing/checks.js';
import {
  readCoordinates,
  readMovable,
  readOrientation,
  shapesWith,
} from '../board/board-settings.js';
import type { CoordinateStyle, Movable } from '../board/types.js';
import { flag, isUnset, optional, Settings, readVariant, wordsOver } from '../settings.js';
import { defaultWords, type ViewerWords } from './words.js';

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
  words: ViewerWords;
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

function isChunk(given: unknown): boolean {
  return typeof given === 'string' || bytesIn(given) !== undefined;
}

function readGameNumber(given: unknown, name: string): number {
  // Vue clears a number with 0.
  if (isUnset(given) || given === 0) return 1;
  const number = typeof given === 'string' && /^\s*\d+\s*$/.test(given) ? Number(given) : given;
  return checkInteger(name, number, [1, Infinity]);
}

export function createViewerSettings(): Settings<ViewerValues> {
  return new Settings<ViewerValues>({
    pdn: optional(meets('text or bytes', isChunk)),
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
    words: wordsOver(defaultWords),
  });
}
