import type { Cursor, Position } from '../../core/index.js';
import { weightsIn } from './small-weights.js';
import { cursorAt } from './weights.js';

/**
 * The library's own score for a position, for the side to move, in hundredths of a man. It looks at
 * no move, so it means little where a capture is on. Build on it in your own `evaluate`.
 */
export function evaluate(position: Position | Cursor): number {
  const cursor = cursorAt(position);
  return weightsIn(cursor.variant).evaluate(cursor);
}
