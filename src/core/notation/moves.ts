import type { SquareReader } from '../board/fen-reader.js';
import type { Move } from '../board/move.js';
import { colorName } from '../board/piece.js';
import { isTooComplex } from '../errors.js';
import { findMove } from '../position/find-move.js';
import { type MoveDescription, type MoveQuery, readMoveObject } from '../position/move-query.js';
import { checkPosition, type Position } from '../position/position.js';
import { IllegalMoveError, type Refusal } from '../position/refusal.js';
import {
  checkMoveFormat,
  joinSquares,
  type MoveFormat,
  moveText,
  readMoveText,
  type ShortQuery,
} from './move-text.js';
import { listMoves, wordFault } from './refusals.js';
import { startsOnFile } from './split-squares.js';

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
    return 'file' in query ? resolveShort(position, query) : resolveQuery(position, query);
  } catch (error) {
    if (isTooComplex(error)) return { code: 'too-complex', message: error.message, candidates: [] };
    throw error;
  }
}

export function resolveQuery(position: Position, query: MoveQuery): Move | Refusal {
  const found = findMove(position.legal(), query);
  return 'code' in found ? wordFault(position, query, found) : found;
}

/** Tries each piece on the file. If none fits, the one that comes nearest explains why. */
export function resolveShort(
  position: Position,
  { file, rest }: ShortQuery,
  readSquare: SquareReader = position.variant.board.parse,
): Move | Refusal {
  const { board } = position.variant;
  const answers = startsOnFile(position, file, readSquare).map((from) =>
    resolveQuery(position, { squares: [from, ...rest], form: 'text' }),
  );
  const refusals = answers.filter((answer) => 'code' in answer);
  const fitting = answers.flatMap((answer) =>
    'code' in answer ? (answer.code === 'ambiguous' ? answer.candidates : []) : answer,
  );
  if (fitting.length === 1) return fitting[0]!;
  const attempt = file + joinSquares(board, rest.slice(0, 1), '', 'algebraic');
  if (fitting.length > 1) {
    const message = `${attempt} is ambiguous: give the whole route (${listMoves(position, fitting, true)})`;
    return { code: 'ambiguous', message, candidates: fitting };
  }
  const message = `${attempt} is not allowed: ${colorName(position.turn)} has no piece on file ${file}`;
  return (
    refusals.find(({ code }) => code !== 'unreachable') ??
    refusals[0] ?? { code: 'no-piece', message, candidates: position.legalMoves() }
  );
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
