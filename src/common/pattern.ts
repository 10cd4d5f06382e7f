import { DraughtsError, parseFen, type Position, type Variant } from '../core/index.js';
import { mustBe } from '../plumbing/checks.js';

/** Reads a pattern: one or both of a FEN's lists of pieces, or a whole FEN. Its side to move means nothing. */
export function parsePattern(variant: Variant, pattern: string): Position {
  const colons = pattern.split(':').length - 1;
  const turn = colons < 2 ? 'W:' : '';
  let position: Position;
  try {
    position = parseFen(variant, turn + pattern + (colons === 0 ? ':' : ''));
  } catch (error) {
    if (!(error instanceof DraughtsError)) throw error;
    const offset = Math.max(0, (error.offset ?? 0) - turn.length);
    const message = error.message.replace(
      /^Invalid FEN at character \d+/,
      `Invalid pattern at character ${offset + 1}`,
    );
    throw new DraughtsError(error.code, message, { offset });
  }
  if (position.pieces().length > 0) return position;
  throw mustBe('The pattern', 'a list of pieces, such as W22,23:B14,K9', pattern, 'invalid-fen');
}
