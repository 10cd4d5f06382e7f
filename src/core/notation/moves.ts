import type { Move } from '../board/move.js';
import { isTooComplex } from '../errors.js';
import { findMove } from '../position/find-move.js';
import { type MoveDescription, readMoveObject } from '../position/move-query.js';
import { checkPosition, type Position } from '../position/position.js';
import { IllegalMoveError, type Refusal } from '../position/refusal.js';
import { checkMoveFormat, type MoveFormat, moveText, readMoveText } from './move-text.js';
import { wordFault } from './refusals.js';

/** A move as text (`'11-15'`, `'c3xe5'`), as `{ from, to }` or `{ path }`, or as a {@link Move}. */
export type MoveInput = string | MoveDescription;

/** The legal move that any value names, or why it names none. */
export function resolveMove(position: Position, input: unknown): Move | Refusal {
  try {
    if (position.hasListed(input)) return input;
    const { board } = position.variant;
    const query =
      typeof input === 'string' ? readMoveText(board, input) : readMoveObject(board, input);
    if (typeof query === 'string') {
      return { code: 'malformed', message: query, candidates: position.legalMoves() };
    }
    const found = findMove(position.legal(), query);
    return 'code' in found ? wordFault(position, query, found) : found;
  } catch (error) {
    if (isTooComplex(error)) return { code: 'too-complex', message: error.message, candidates: [] };
    throw error;
  }
}

/**
 * Finds the legal move that a text or an object names. Text is matched by its squares, whatever
 * the separator. Throws {@link IllegalMoveError}.
 *
 * @example
 * ```ts
 * import { international, parseFen, parseMove } from 'draughtskit';
 *
 * parseMove(parseFen(international, 'W:W28:B23'), '28x19').captures; // => [23]
 * ```
 */
export function parseMove(position: Position, input: MoveInput): Move {
  checkPosition(position);
  const found = resolveMove(position, input);
  if ('code' in found) throw new IllegalMoveError(found);
  return found;
}

/**
 * Writes a move that is legal in `position`: by its ends where they suffice, and by its whole
 * route otherwise. Throws {@link IllegalMoveError}.
 */
export function formatMove(position: Position, move: Move, options: MoveFormat = {}): string {
  checkMoveFormat(options);
  return moveText(position, parseMove(position, move), options);
}
