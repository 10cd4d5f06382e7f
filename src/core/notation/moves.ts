import { checkInteger, checkList } from '../../plumbing/checks.js';
import { lastOf } from '../../plumbing/lists.js';
import type { Square } from '../board/board.js';
import type { SquareReader } from '../board/fen-reader.js';
import { byRoute, type Move } from '../board/move.js';
import { isTooComplex } from '../../plumbing/too-complex.js';
import { JUMP_BUDGET } from '../movegen/captures/budget.js';
import { findMove } from '../position/find-move.js';
import { type MoveDescription, readMoveObject } from '../position/move-query.js';
import { checkPosition, type Position } from '../position/position.js';
import { type DetailedRefusal, type Fault, IllegalMoveError } from '../position/refusal.js';
import { numberAfter, numberLabel } from './move-numbers.js';
import {
  checkMoveFormat,
  type MoveFormat,
  moveText,
  readMoveText,
  type ShortQuery,
} from './move-text.js';
import { wordFault } from './refusals.js';
import { startsOnFile } from './split-squares.js';

/** A move as text (`'11-15'`, `'c3xe5'`), as `{ from, to }` or `{ path }`, or as a {@link Move}. */
export type MoveInput = string | MoveDescription;

/** A legal move, with the one of its routes that was given. */
export interface EnteredMove {
  readonly move: Move;
  readonly route: readonly Square[];
}

/** The legal move that any value names, or why it names none. */
export function resolveMove(position: Position, input: unknown): EnteredMove | DetailedRefusal {
  if (position.hasListed(input)) return { move: input, route: input.path };
  const found = findEntered(position, input);
  return 'code' in found ? wordFault(position.variant.board, found) : found;
}

/** The position's own move or, if it was entered by another route, a copy that takes that one. */
export function asEntered(position: Position, { move, route }: EnteredMove): Move {
  if (route.length === 2 || String(route) === String(move.path)) return move;
  const captures = Object.freeze(position.followRoute(route)!.captures);
  return Object.freeze({ ...move, path: route, captures });
}

function findEntered(position: Position, input: unknown): EnteredMove | Fault {
  const { board } = position.variant;
  try {
    const query =
      typeof input === 'string'
        ? readMoveText(board, input)
        : readMoveObject(position.variant, input);
    if ('kind' in query) {
      return { code: 'malformed', detail: query, candidates: position.legalMoves() };
    }
    const move =
      'file' in query ? findShortMove(position, query, board.parse) : findMove(position, query);
    if ('code' in move) return move;
    const squares = 'file' in query ? [move.from, ...query.rest] : query.squares;
    return { move, route: squares.length > 2 ? Object.freeze(squares) : move.path };
  } catch (error) {
    if (!isTooComplex(error)) throw error;
    return {
      code: 'too-complex',
      detail: { kind: 'too-many-jumps', limit: JUMP_BUDGET },
      candidates: [],
    };
  }
}

/** Tries each piece on the file. If none fits, the one that comes nearest explains why. */
export function findShortMove(
  position: Position,
  { file, rest, promotes }: ShortQuery,
  readSquare: SquareReader,
): Move | Fault {
  const answers = startsOnFile(position, file, readSquare).map((from) =>
    findMove(position, { squares: [from, ...rest], form: 'text', promotes }),
  );
  const faults = answers.filter((answer) => 'code' in answer);
  const fitting = answers.flatMap((answer) =>
    'code' in answer ? (answer.code === 'ambiguous' ? answer.candidates : []) : answer,
  );
  if (fitting.length === 1) return fitting[0]!;
  const attempt = { file, to: lastOf(rest)!, turn: position.turn };
  if (fitting.length > 1) {
    return {
      code: 'ambiguous',
      detail: { kind: 'several-pieces', ...attempt },
      candidates: fitting,
    };
  }
  return (
    faults.find(({ code }) => code !== 'unreachable') ??
    faults[0] ?? {
      code: 'no-piece',
      detail: { kind: 'empty-file', ...attempt },
      candidates: position.legalMoves(),
    }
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
  return enterMove(position, input).move;
}

export function enterMove(position: Position, input: MoveInput): EnteredMove {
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
  checkPosition(position);
  const found = resolveMove(position, move);
  if (!('code' in found)) return moveText(position, byRoute(found), options);
  const hint = ['no-piece', 'not-your-turn'].includes(found.code)
    ? '. Pass the position before the move; game.history has the text of each move played'
    : '';
  throw new IllegalMoveError({ ...found, message: found.message + hint });
}

/** How a line of moves is written. */
export interface LineFormat extends MoveFormat {
  /** The number of its first move. The default is 1. */
  readonly moveNumber?: number | undefined;
}

/**
 * Writes moves that follow one another from `position`, with their numbers. Throws
 * {@link IllegalMoveError}.
 *
 * @example
 * ```ts
 * import { formatLine, international, Position } from 'draughtskit';
 *
 * formatLine(Position.initial(international), ['32-28', '19-23', '28x19']); // => '1. 32-28 19-23 2. 28x19'
 * ```
 */
export function formatLine(
  position: Position,
  moves: readonly MoveInput[],
  options: LineFormat = {},
): string {
  checkPosition(position);
  checkMoveFormat(options, { moveNumber: null });
  let number = checkInteger('options.moveNumber', options.moveNumber ?? 1, [1, Infinity]);
  let reached = position;
  return checkList('moves', moves, (_, input) => {
    const before = reached;
    const move = parseMove(before, input as MoveInput);
    const label = numberLabel(before, number, before === position);
    reached = before.afterLegal(move);
    number = numberAfter(before, number);
    return label + moveText(before, move, options);
  }).join(' ');
}
