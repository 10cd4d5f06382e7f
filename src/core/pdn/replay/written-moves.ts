import { show } from '../../../plumbing/text.js';
import type { Square, SquareInput } from '../../board/board.js';
import type { Move } from '../../board/move.js';
import { findShortMove } from '../../notation/moves.js';
import { wordFault } from '../../notation/refusals.js';
import { fileAlone, splitSquares, startsOnFile } from '../../notation/split-squares.js';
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
  const digits = digitsOf(names);
  return digits?.length === 4 ? [digits.slice(0, 2), digits.slice(2)] : names;
}

/** A move written with no separator. */
function digitsOf(names: readonly SquareInput[]): string | undefined {
  return names.length === 1 && /^\d+$/.test(String(names[0])) ? String(names[0]) : undefined;
}

function squaresOf(
  { readSquare }: Reading,
  names: readonly SquareInput[],
  fewest: number = 2,
): Square[] | undefined {
  const squares = new Array<Square>(names.length);
  for (let index = 0; index < names.length; index++) {
    const square = readSquare(names[index]!);
    if (square === undefined) return undefined;
    squares[index] = square;
  }
  return squares.length >= fewest ? squares : undefined;
}

function matchNames(reading: Reading, position: Position, names: readonly SquareInput[]): Move[] {
  const squares = squaresOf(reading, names);
  if (squares) return matchRoute(position, squares);
  return routesFromFile(reading, position, names).flatMap((route) => matchRoute(position, route));
}

/** For a move in short notation: its squares, from each piece on the file. */
function routesFromFile(
  reading: Reading,
  position: Position,
  names: readonly SquareInput[],
): Square[][] {
  const file = fileAlone(names);
  const rest = file ? squaresOf(reading, names.slice(1), 1) : undefined;
  return rest
    ? startsOnFile(position, file!, reading.readSquare).map((from) => [from, ...rest])
    : [];
}

function matchRoute(position: Position, squares: readonly Square[]): Move[] {
  if (squares.length === 2) return position.movesBetween(squares[0]!, squares[1]!);
  const moves = matchWaypoints(position.legal(), squares);
  return moves.length === 0 && position.variant.stacking
    ? matchWithVictims(position, squares)
    : moves;
}

/** Lasker wrote the squares jumped as well as those landed on: `17-13-9`. */
function matchWithVictims(position: Position, squares: readonly Square[]): Move[] {
  const progress = position.followRoute(squares.filter((_, index) => index % 2 === 0));
  const victims = squares.filter((_, index) => index % 2 === 1);
  return progress?.move && String(progress.captures) === String(victims) ? [progress.move] : [];
}

export function matchWritten(
  reading: Reading,
  position: Position,
  line: readonly Written[],
  at: number,
): Match {
  const { names } = line[at]!;
  const hops = joinHops(reading, position, line, at);
  if (hops) return hops;
  // `914` may be 9-14 or 91-4.
  const digits = digitsOf(names);
  const moves =
    digits?.length === 3
      ? [1, 2].flatMap((cut) =>
          matchNames(reading, position, [digits.slice(0, cut), digits.slice(cut)]),
        )
      : matchNames(reading, position, names);
  const exact =
    moves.length > 1 && names.length === 2 && !fileAlone(names)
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
  let joined: Match | undefined;
  for (let length = 2; at + length <= line.length; length++) {
    const further = line[at + length - 1]!.names;
    if (further.length < 2 || further[0] !== names[names.length - 1]) break;
    names = [...names, ...further.slice(1)];
    const progress = position.followRoute(squaresOf(reading, names) ?? [0]);
    if (!progress) break;
    if (progress.move) joined = { moves: [progress.move], length };
  }
  return joined;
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
  const file = fileAlone(names);
  const squares = squaresOf(reading, file ? names.slice(1) : names, file ? 1 : 2);
  if (!squares) {
    const stray = names.slice(file ? 1 : 0).find((name) => reading.readSquare(name) === undefined);
    const cause =
      names.length > 1 ? `: ${show(stray)} is not a square in ${position.variant.name}` : '';
    return ['unreadable-move', `${text} is not a move${cause}`];
  }
  const found = file
    ? findShortMove(position, { file, rest: squares }, reading.readSquare)
    : findMove(position.legal(), { squares, form: 'text' });
  return [
    'illegal-move',
    `Illegal move ${text}: ${'code' in found ? wordFault(position.variant.board, found).message : 'the game is already won'}`,
  ];
}
