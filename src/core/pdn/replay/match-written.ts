import { show } from '../../../plumbing/text.js';
import type { Square, SquareInput } from '../../board/board.js';
import type { Move } from '../../board/move.js';
import { findShortMove } from '../../notation/moves.js';
import { wordFault } from '../../notation/refusals.js';
import { fileAlone, startsOnFile } from '../../notation/split-squares.js';
import { findMove } from '../../position/find-move.js';
import { matchWaypoints } from '../../position/match-squares.js';
import type { Position } from '../../position/position.js';
import { type Finding, problemOf } from '../problems.js';
import type { Reading } from './reading.js';
import { digitsOf, type Written } from './written-moves.js';

const ALREADY_WON = 'the game is already won';

/** The moves that some written ones may stand for. */
export interface Match {
  readonly moves: readonly Move[];
  /** More than one where a capture is written hop by hop. */
  readonly length: number;
  /** The move whose whole route this is, though it is also a short form of the others. */
  readonly exact?: Move | undefined;
  /** The squares as spelt, with any further hops. */
  readonly names: readonly SquareInput[];
}

function squaresOf({ readSquare }: Reading, names: readonly SquareInput[]): Square[] | undefined {
  const squares = names.map((name) => readSquare(name));
  return squares.includes(undefined) ? undefined : (squares as Square[]);
}

/** The legal moves that squares, as spelt, may stand for. */
export function matchNames(
  reading: Reading,
  position: Position,
  names: readonly SquareInput[],
): Move[] {
  const squares = names.length > 1 ? squaresOf(reading, names) : undefined;
  if (squares) return matchRoute(position, squares);
  const digits = digitsOf(names);
  if (digits !== undefined) {
    // `914` may be 9-14 or 91-4.
    return (digits.length === 3 ? [1, 2] : []).flatMap((cut) =>
      matchNames(reading, position, [digits.slice(0, cut), digits.slice(cut)]),
    );
  }
  const file = fileAlone(names);
  const rest = file && squaresOf(reading, names.slice(1));
  if (rest) {
    const starts = startsOnFile(position, file, reading.readSquare);
    return starts.flatMap((from) => matchRoute(position, [from, ...rest]));
  }
  if (!isHalfMove(names)) return [];
  const square = reading.readSquare(names[0]!);
  return position
    .legalMoves()
    .filter(({ from, to, captures }) =>
      names.length === 1 ? to === square : from === square && captures.length > 0,
    );
}

/** A destination alone, or a capture's start alone. */
function isHalfMove(names: readonly SquareInput[]): boolean {
  return names.length === 1 ? !digitsOf(names) : names[1] === '';
}

function matchRoute(position: Position, squares: readonly Square[]): Move[] {
  if (squares.length === 2) return position.movesBetween(squares[0]!, squares[1]!);
  const moves = matchWaypoints(position.legal(), squares);
  if (moves.length > 0 || !position.variant.stacking) return moves;
  // Lasker wrote the squares jumped as well as those landed on: `17-13-9`.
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
  const { names, token } = line[at]!;
  const mayBeStep = !position.variant.capture.compulsory && token.text.includes('-');
  const step = mayBeStep && position.freeStep(squaresOf(reading, names) ?? []);
  if (step) return { moves: [step], length: 1, names };
  const hops = joinHops(reading, position, line, at);
  if (hops) return hops;
  const moves = matchNames(reading, position, names);
  const isRoute = moves.length > 1 && names.length === 2 && squaresOf(reading, names);
  const exact = isRoute ? moves.find(({ path }) => path.length === 2) : undefined;
  return { moves, length: 1, exact, names };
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
    const { names: further, aside } = line[at + length - 1]!;
    const last = names[names.length - 1];
    if (aside || further.length < 2 || (further[0] !== last && last !== '')) break;
    names = [...names.slice(0, -1), ...further];
    const progress = position.followRoute(squaresOf(reading, names) ?? [0]);
    if (!progress) break;
    if (progress.move) joined = { moves: [progress.move], length, names };
  }
  return joined;
}

/** The route that a move was written by, where that is whole and not the move's own `path`. */
export function otherRoute(
  reading: Reading,
  position: Position,
  { path }: Move,
  names: readonly SquareInput[],
): readonly Square[] | undefined {
  if (names.length < 3 || names.length !== path.length) return undefined;
  const route = [path[0]!, ...(squaresOf(reading, names.slice(1)) ?? [])];
  const isOther = route.some((square, index) => square !== path[index]);
  return isOther && position.followRoute(route)?.move ? Object.freeze(route) : undefined;
}

/** Why a written move matches nothing. */
export function explainMismatch(reading: Reading, position: Position, written: Written): Finding {
  try {
    return findFault(reading, position, written);
  } catch (error) {
    return problemOf(error);
  }
}

function findFault(reading: Reading, position: Position, { token, names }: Written): Finding {
  const text = show(token.text);
  if (token.kind === 'dash') {
    return ['unreadable-move', `${text} stands for a move that is not known`];
  }
  if (isHalfMove(names) && reading.readSquare(names[0]!)) {
    const lack = `no legal ${names.length === 1 ? 'move ends' : 'capture starts'} on that square`;
    const isWon = matchNames(reading, position, names).length > 0;
    return ['illegal-move', `Illegal move ${text}: ${isWon ? ALREADY_WON : lack}`];
  }
  const file = fileAlone(names);
  const whole = names.slice(file ? 1 : 0);
  const squares = names.length > 1 && squaresOf(reading, whole);
  if (!squares) {
    const stray = whole.find((name) => reading.readSquare(name) === undefined);
    const cause =
      names.length > 1 ? `: ${show(stray)} is not a square in ${position.variant.name}` : '';
    return ['unreadable-move', `${text} is not a move${cause}`];
  }
  const found = file
    ? findShortMove(position, { file, rest: squares }, reading.readSquare)
    : findMove(position, { squares, form: 'text' });
  const why = 'code' in found ? wordFault(position.variant.board, found).message : ALREADY_WON;
  const message = `Illegal move ${text}: ${why}`;
  return ['illegal-move', { message, cause: why.startsWith(`${token.text} `) ? why : message }];
}
