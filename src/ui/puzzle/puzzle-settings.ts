import { type Color, GameTree, type PdnChunk, type Variant } from '../../core/index.js';
import { checkList, meets } from '../../plumbing/checks.js';
import { readCoordinates, readOrientation } from '../board/board-settings.js';
import type { CoordinateStyle } from '../board/types.js';
import { isUnset, readGameNumber, readPdn, readVariant, Settings, wordsOver } from '../settings.js';
import { defaultPuzzleWords, type PuzzleWords } from './words.js';

export interface PuzzleValues {
  pdn: PdnChunk | undefined;
  trees: readonly GameTree[] | undefined;
  variant: Variant | undefined;
  game: number;
  orientation: Color | undefined;
  coordinates: CoordinateStyle;
  words: PuzzleWords;
}

export const PUZZLE_ATTRIBUTES = ['pdn', 'variant', 'game', 'orientation', 'coordinates'];

function readTrees(given: unknown, name: string): readonly GameTree[] | undefined {
  const checkTree = meets('a GameTree', (item) => item instanceof GameTree);
  return isUnset(given) ? undefined : (checkList(name, given, checkTree) as readonly GameTree[]);
}

export function createPuzzleSettings(): Settings<PuzzleValues> {
  return new Settings<PuzzleValues>({
    pdn: readPdn,
    trees: readTrees,
    variant: readVariant,
    game: readGameNumber,
    orientation: (given, name) => (isUnset(given) ? undefined : readOrientation(given, name)),
    coordinates: readCoordinates,
    words: wordsOver(defaultPuzzleWords),
  });
}
