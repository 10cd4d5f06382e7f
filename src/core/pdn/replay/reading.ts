import {
  type Board,
  CORNERS,
  createBoard,
  type Square,
  type SquareInput,
} from '../../board/board.js';
import { readFen, type SquareReader } from '../../board/fen-reader.js';
import { type Color, opponent, swapColors } from '../../board/piece.js';
import type { CountedPosition } from '../../notation/fen.js';
import { Position } from '../../position/position.js';
import type { Variant } from '../../rules/variant.js';

/** One way to understand a game: its rules, and how the file's squares and colours map to them. */
export interface Reading {
  readonly variant: Variant;
  /** Who starts, unless a FEN says, and whose score comes first. */
  readonly firstPlayer: Color;
  readonly readSquare: SquareReader;
  /** The file's White is the variant's Black. */
  readonly swapsColors?: boolean;
  /** The warning to give if this reading is taken. */
  readonly caveat?: string;
}

/** The long form of a GameType tag. */
interface Orientation {
  readonly firstPlayer: Color;
  readonly isNumeric: boolean;
  /** Of the first square, as the first player sees it, by its index in `CORNERS`. */
  readonly corner: number;
  /** The first player's bottom left corner is not played on. */
  readonly isInverted: boolean | undefined;
}

export function plainReading(variant: Variant): Reading {
  return { variant, firstPlayer: variant.firstPlayer, readSquare: variant.board.parse };
}

/** As PlayStrategy and py-draughts write: the first player is called White, and plays up from the first rank. */
export function turnedReading(variant: Variant): Reading {
  const { board } = variant;
  // Made for every English game, where spreading the plain reading would cost a twentieth of the time.
  return {
    variant,
    firstPlayer: variant.firstPlayer,
    swapsColors: true,
    readSquare(name: SquareInput): Square | undefined {
      const square = board.parse(name);
      return square && board.squares.length + 1 - square;
    },
    caveat: `The first player moves up from the first rank, so the board is turned round: that side is Black, as in ${variant.name}`,
  };
}

/** As PlayStrategy writes a game whose a1 is not played on: in a mirror, so that it is. */
export function mirroredReading(variant: Variant): Reading {
  const { board } = variant;
  let written: Board | undefined;
  return {
    ...plainReading(variant),
    readSquare(name: SquareInput): Square | undefined {
      written ??= createBoard({ width: board.width, height: board.height });
      if (written.parse(name) === undefined) return undefined;
      const { file, rank } = written.coordinates(name);
      return board.squareAt(board.width - 1 - file, rank);
    },
    caveat: `The game is played on a1's colour, so the board is mirrored, as in ${variant.name}`,
  };
}

/** Squares in the notation that the tag does not describe keep their usual meaning. */
export function orientedReading(
  variant: Variant,
  { firstPlayer, isNumeric, corner, isInverted }: Orientation,
): Reading {
  const { board } = variant;
  const { width, height } = board;
  const hasColor = board.played !== 'all' && isInverted !== undefined;
  const played = hasColor ? (isInverted ? 'other-color' : 'a1-color') : board.played;
  // A board of the other colour is the variant's own in a mirror.
  const isMirrored = played !== board.played;
  const cornerForWhite = firstPlayer === 'white' ? corner : 3 - corner;
  const numberedFrom = CORNERS[cornerForWhite]!;
  const written = createBoard(
    isNumeric ? { width, height, played, numberedFrom } : { width, height, played: 'all' },
  );
  const flipsFiles = isMirrored !== (!isNumeric && numberedFrom.endsWith('right'));
  const flipsRanks = !isNumeric && numberedFrom.startsWith('top');

  function readSquare(name: SquareInput): Square | undefined {
    if (/^\d/.test(String(name)) !== isNumeric) return board.parse(name);
    if (written.parse(name) === undefined) return undefined;
    const { file, rank } = written.coordinates(name);
    return board.squareAt(
      flipsFiles ? width - 1 - file : file,
      flipsRanks ? height - 1 - rank : rank,
    );
  }
  return { variant, firstPlayer, readSquare };
}

export function initialPosition({ variant, firstPlayer }: Reading): Position {
  return Position.initial(variant).withTurn(firstPlayer);
}

/** `assumeTurn` is asked when the FEN has `?`, and is given the owner of each square. */
export function readPosition(
  { variant, readSquare, swapsColors }: Reading,
  fen: string,
  assumeTurn: (ownerOf: (square: Square) => Color | undefined) => Color,
): CountedPosition {
  const { turn, quietPlies, moveNumber, ...written } = readFen(variant, fen, readSquare, true);
  const colorOf = (color: Color): Color => (swapsColors ? opponent(color) : color);
  const pieces = written.pieces.map(
    ([square, piece]) => [square, swapsColors ? swapColors(piece) : piece] as const,
  );
  const position = Position.fromSetup(variant, {
    turn: turn ? colorOf(turn) : assumeTurn((square) => new Map(pieces).get(square)?.color),
    pieces,
    kingRuns: {
      white: written.kingRuns[colorOf('white')],
      black: written.kingRuns[colorOf('black')],
    },
  });
  return { position, quietPlies, moveNumber };
}

/** A set-up with no pieces, such as `B::`, only passes the turn. */
export function isNullMove(fen: string): boolean {
  return /^\s*[WB]\s*:\s*:[\s.]*$/i.test(fen);
}

export function readSetup(reading: Reading, fen: string, current: Position): Position {
  const { position } = readPosition(reading, fen, () => current.turn);
  return isNullMove(fen) ? current.withTurn(position.turn) : position;
}
