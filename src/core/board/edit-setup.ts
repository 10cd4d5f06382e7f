import { checkFields, checkList, mustBe } from '../../plumbing/checks.js';
import type { ErrorCode } from '../../plumbing/errors.js';
import type { Board, Square, SquareInput } from './board.js';
import { checkColor, checkPiece, type Color, opponent, type Piece, swapColors } from './piece.js';
import type { KingRun, Setup } from './setup.js';

/** What {@link Position.from} takes. */
export interface PositionSetup {
  /** The side to move. */
  readonly turn: Color;
  /** Each square at most once, as an array of pairs or a `Map`. */
  readonly pieces: Iterable<readonly [SquareInput, Piece]>;
}

export function checkSquare(board: Board, place: string, input: unknown, code?: ErrorCode): Square {
  const square = board.parse(input as SquareInput);
  if (square === undefined) throw mustBe(place, 'a square of the board', input, code);
  return square;
}

export function readSetup(board: Board, input: unknown, mayStack: boolean): Setup {
  const { turn, pieces } = checkFields('setup', input, ['turn', 'pieces']);
  const isIterable = typeof pieces === 'object' && pieces !== null && Symbol.iterator in pieces;
  const filled = new Set<Square>();
  const entries = checkList(
    'setup.pieces',
    isIterable ? [...(pieces as Iterable<unknown>)] : pieces,
    (place, entry) => {
      if (!Array.isArray(entry)) throw mustBe(place, 'a pair of a square and a piece', entry);
      const square = checkSquare(board, `${place}[0]`, entry[0]);
      if (filled.has(square)) {
        throw mustBe(`${place}[0]`, 'a square that is not yet filled', entry[0]);
      }
      filled.add(square);
      return [square, checkPiece(`${place}[1]`, entry[1], mayStack)] as const;
    },
  );
  return { turn: checkColor('setup.turn', turn), pieces: entries };
}

export function withPiece(setup: Setup, square: Square, piece: Piece | undefined): Setup {
  const others = setup.pieces.filter(([filled]) => filled !== square);
  return { ...setup, pieces: piece ? [...others, [square, piece]] : others };
}

/** The board must look the same when turned round. */
export function flipSetup(board: Board, { turn, pieces, kingRuns }: Setup): Setup {
  const turned = (square: Square): Square => board.squares.length + 1 - square;
  const turnedRun = (run: KingRun | undefined): KingRun | undefined =>
    run && { ...run, king: turned(run.king) };
  return {
    turn: opponent(turn),
    pieces: pieces.map(([square, piece]) => [turned(square), swapColors(piece)]),
    kingRuns: { white: turnedRun(kingRuns?.black), black: turnedRun(kingRuns?.white) },
  };
}
