import { type Move, Position } from '../core/index.js';
import type { SearchLine } from './types.js';

// The top level hardly misjudges, so it would open every game alike.

/** The opening lasts until so many pieces have left their first squares. */
const OPENING_PIECES = 4;
const OPENING_LINES = 4;
/** A move that scores within this of the best is sound. */
const SOUND_MARGIN = 10;

/** How many lines to search for, to have a choice among them. */
export function openingLines(position: Position): number {
  const gone = Position.initial(position.variant)
    .pieces()
    .filter(([square, { color }]) => position.pieceAt(square)?.color !== color);
  return gone.length < OPENING_PIECES ? OPENING_LINES : 1;
}

/** One of the sound moves, by a `chance` from 0 up to 1. */
export function pickOpening(lines: readonly SearchLine[], chance: number): Move {
  const sound = lines.filter(({ score }) => score >= lines[0]!.score - SOUND_MARGIN);
  return sound[Math.floor(chance * sound.length)]!.move;
}
