import type { Board, Coordinates, Square } from '../board/board.js';
import { ALL_DIRECTIONS, type Direction, offsetOf } from '../board/directions.js';
import { COLORS, type PieceKind } from '../board/piece.js';
import { crownsOn } from '../rules/geometry.js';
import { mostPieces, type PrecedenceRule } from '../rules/precedence.js';
import type { Variant } from '../rules/variant.js';

/** 0 for White and 1 for Black. */
export type Side = number;

/** An index into `ALL_DIRECTIONS` as White sees them; `heading ^ 4` is the opposite one. */
export type Heading = number;

/** How one side's men, or its kings, move. */
export interface PieceTables {
  readonly flies: boolean;
  readonly takesKings: boolean;
  /** In ascending order. */
  readonly steps: readonly Heading[];
  readonly jumps: readonly Heading[];
  /** By cell: 1 where the piece is crowned. */
  readonly crowns: Uint8Array;
}

/** Where a kernel keeps each square. */
export interface CellLayout {
  readonly wordCount: number;
  readonly cellAt: (place: Coordinates) => number;
}

/** A variant's board and rules of play, in cells. They never change. */
export class Tables {
  private readonly board: Board;
  readonly wordCount: number;
  /** By square. */
  readonly cellOf: readonly number[];
  /** Those on the board. */
  readonly cells: readonly number[];
  /** By cell; -1 for one that is not on the board. */
  readonly squareOf: readonly Square[];
  /** By side. */
  readonly men: readonly PieceTables[];
  readonly kings: readonly PieceTables[];

  /** The most quiet moves in a row by one king, or 0 for no limit. */
  readonly kingMoveLimit: number;
  readonly menMoveInLines: boolean;
  /** Whether a position can recur with no move by a king. */
  readonly menMayReturn: boolean;
  readonly mustCapture: boolean;
  readonly mayStopEarly: boolean;
  readonly precedence: readonly PrecedenceRule[];
  /** Precedence starts with `mostPieces`, which the generator applies itself. */
  readonly takesMost: boolean;
  /** The rest of precedence. */
  readonly tieBreaks: readonly PrecedenceRule[];
  readonly orderMatters: boolean;
  private readonly squaresMatter: boolean;
  readonly removesAtOnce: boolean;
  readonly mayTurn: boolean;
  /** By a jump's heading: those, one to a bit, in which the next jump may not go. */
  readonly barredAfter: readonly number[];
  readonly landsDirectlyBehind: boolean;
  readonly stopsBehindKing: boolean;
  readonly crowningEndsMove: boolean;
  readonly continuesAsKing: boolean;

  constructor(variant: Variant, { wordCount, cellAt }: CellLayout) {
    const { board, movement, capture, promotion } = variant;
    this.wordCount = wordCount;
    this.cells = board.squares.map((square) => cellAt(board.coordinates(square)));
    this.cellOf = [-1, ...this.cells];
    this.squareOf = Array.from({ length: 32 * wordCount }, (_, cell) => this.cellOf.indexOf(cell));
    this.board = board;
    this.men = [0, 1].map((side) => compilePiece(variant, this.squareOf, side, 'man'));
    this.kings = [0, 1].map((side) => compilePiece(variant, this.squareOf, side, 'king'));

    this.kingMoveLimit = movement.kingMoveLimit ?? 0;
    this.menMoveInLines = movement.linear === true;
    this.menMayReturn = !!variant.stacking || movement.man.some((way) => offsetOf(way).rank === 0);
    this.mustCapture = capture.compulsory;
    this.mayStopEarly = capture.mayStopEarly === true;
    this.precedence = [...capture.precedence];
    this.takesMost = capture.precedence[0] === mostPieces;
    this.tieBreaks = this.precedence.slice(this.takesMost ? 1 : 0);
    this.orderMatters = capture.precedence.some((rule) => !rule.ignoresOrder);
    this.squaresMatter = capture.precedence.some((rule) => !rule.ignoresSquares);
    this.removesAtOnce = capture.removal === 'immediate';
    this.mayTurn = capture.mayTurn !== false;
    this.barredAfter = ALL_DIRECTIONS.map((_, heading) =>
      this.mayTurn ? Number(capture.mayReverse === false) << (heading ^ 4) : ~(1 << heading),
    );
    this.landsDirectlyBehind = capture.kingLanding === 'directly-behind';
    this.stopsBehindKing = capture.kingLanding === 'behind-last-king';
    this.crowningEndsMove = promotion.duringCapture === 'ends-move';
    this.continuesAsKing = promotion.duringCapture === 'continues-as-king';
  }

  /** The next playing square's cell, or -1 where the line ends. */
  neighbor(cell: number, heading: Heading): number {
    return this.cellOf[this.board.neighbor(this.squareOf[cell]!, ALL_DIRECTIONS[heading]!) ?? 0]!;
  }

  /** Whether captures of the same length are sure to tie. */
  ranksByLengthAlone(hasKings: boolean): boolean {
    return this.tieBreaks.length === 0 || !(hasKings || this.squaresMatter);
  }

  /** One word of the set of all cells on the board. */
  playedIn(word: number): number {
    return this.cells.reduce((set, cell) => (cell >> 5 === word ? set | (1 << cell) : set), 0);
  }
}

function compilePiece(
  variant: Variant,
  squareOf: readonly Square[],
  side: Side,
  kind: PieceKind,
): PieceTables {
  const headingsOf = (directions: readonly Direction[]): Heading[] =>
    [...ALL_DIRECTIONS.keys()].filter((heading) =>
      directions.includes(ALL_DIRECTIONS[heading ^ (4 * side)]!),
    );
  const { movement, capture } = variant;
  return {
    flies: kind === 'king' && movement.flyingKings,
    takesKings: kind === 'king' || capture.menCaptureKings !== false,
    steps: headingsOf(movement[kind]),
    jumps: headingsOf(capture[kind]),
    crowns: Uint8Array.from(squareOf, (square) =>
      Number(kind === 'man' && square > 0 && crownsOn(variant, COLORS[side]!, square)),
    ),
  };
}
