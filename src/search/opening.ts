import { MAX_EVALUATION } from '../common/scores.js';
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

/** One of the sound moves, by a `chance` from 0 up to 1. A win is never put off. */
export function pickOpening(lines: readonly SearchLine[], chance: number): Move {
  const best = lines[0]!.score;
  const margin = Math.abs(best) > MAX_EVALUATION ? 0 : SOUND_MARGIN;
  const sound = lines.filter(({ score }) => score >= best - margin);
  return sound[Math.floor(chance * sound.length)]!.move;
}
