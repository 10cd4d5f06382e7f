import type { Square, SquareInput } from '../../board/board.js';
import type { Move } from '../../board/move.js';
import { show } from '../../errors.js';
import { wordFault } from '../../notation/refusals.js';
import { splitSquares } from '../../notation/split-squares.js';
import { findMove } from '../../position/find-move.js';
import { matchWaypoints } from '../../position/match-squares.js';
import type { Position } from '../../position/position.js';
import type { Token } from '../syntax/token.js';
import type { PdnProblemCode } from '../types.js';
import type { Reading } from './reading.js';

/** A move or a set-up of one line, not yet held against any position. */
export interface Written {
  readonly token: Token;
  /** Its index among the game's tokens. */
  readonly index: number;
  /** The squares as spelt; none for a set-up. */
  readonly names: readonly SquareInput[];
}

/** The moves that some written ones may stand for. */
export interface Match {
  readonly moves: readonly Move[];
  /** More than one where a capture is written hop by hop. */
  readonly length: number;
  /** The move whose whole route this is, though it is also a short form of the others. */
  readonly exact?: Move | undefined;
}

/** The moves and set-ups among a range of tokens, less those of its variations. */
export function writtenMoves(tokens: readonly Token[], start: number, end: number): Written[] {
  const written: Written[] = [];
  for (let index = start; index < end; index++) {
    const token = tokens[index]!;
    if (token.kind === 'open') {
      index = token.closeIndex;
    } else if (token.kind === 'move') {
      written.push({ token, index, names: namesOf(token.text) });
    } else if (token.kind === 'setup' || token.kind === 'dash') {
      written.push({ token, index, names: [] });
    }
  }
  return written;
}

function namesOf(text: string): SquareInput[] {
  const names = splitSquares(text);
  return names.length === 1 && /^\d{4}$/.test(text) ? [text.slice(0, 2), text.slice(2)] : names;
}

function squaresOf({ readSquare }: Reading, names: readonly SquareInput[]): Square[] | undefined {
  const squares = new Array<Square>(names.length);
  for (let index = 0; index < names.length; index++) {
    const square = readSquare(names[index]!);
    if (square === undefined) return undefined;
    squares[index] = square;
  }
  return squares.length >= 2 ? squares : undefined;
}

function matchNames(reading: Reading, position: Position, names: readonly SquareInput[]): Move[] {
  const squares = squaresOf(reading, names);
  if (!squares) return [];
  return squares.length === 2
    ? position.movesBetween(squares[0]!, squares[1]!)
    : matchWaypoints(position.legal(), squares);
}

export function matchWritten(
  reading: Reading,
  position: Position,
  line: readonly Written[],
  at: number,
): Match {
  const { names, token } = line[at]!;
  const hops = joinHops(reading, position, line, at);
  if (hops) return hops;
  // `914` may be 9-14 or 91-4.
  const moves =
    names.length === 1 && /^\d{3}$/.test(token.text)
      ? [1, 2].flatMap((cut) =>
          matchNames(reading, position, [token.text.slice(0, cut), token.text.slice(cut)]),
        )
      : matchNames(reading, position, names);
  const exact =
    moves.length > 1 && names.length === 2
      ? moves.find(({ path }) => path.length === 2)
      : undefined;
  return { moves, length: 1, exact };
}

/** No side can move from the square that the other has just landed on, so that is a further hop. */
function joinHops(
  reading: Reading,
  position: Position,
  line: readonly Written[],
  at: number,
): Match | undefined {
  let { names } = line[at]!;
  for (let length = 2; at + length <= line.length; length++) {
    const further = line[at + length - 1]!.names;
    if (further.length < 2 || further[0] !== names[names.length - 1]) break;
    names = [...names, ...further.slice(1)];
    const progress = position.followRoute(squaresOf(reading, names) ?? [0]);
    if (!progress) break;
    if (progress.move) return { moves: [progress.move], length };
  }
  return undefined;
}

/** Why a written move matches nothing. */
export function explainMismatch(
  reading: Reading,
  position: Position,
  { token, names }: Written,
): [PdnProblemCode, string] {
  const text = show(token.text);
  if (token.kind === 'dash') {
    return ['unreadable-move', `${text} stands for a move that is not known`];
  }
  const squares = squaresOf(reading, names);
  if (!squares) {
    const stray = names.find((name) => reading.readSquare(name) === undefined);
    const cause =
      names.length > 1 ? `: ${show(stray)} is not a square in ${position.variant.name}` : '';
    return ['unreadable-move', `${text} is not a move${cause}`];
  }
  const query = { squares, form: 'text' } as const;
  const fault = findMove(position.legal(), query);
  const cause =
    'code' in fault ? wordFault(position, query, fault).message : 'the game is already won';
  return ['illegal-move', `Illegal move ${text}: ${cause}`];
}
