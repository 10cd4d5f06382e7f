import type { Board, Coordinates, Square } from '../board/board.js';
import { ALL_DIRECTIONS, type Direction, offsetOf } from '../board/directions.js';
import type { PieceKind } from '../board/piece.js';
import type { PrecedenceRule } from '../rules/precedence.js';
import type { Variant } from '../rules/variant.js';
import { toggle } from './bits.js';

// Squares become bits row by row from a1. Where half the squares are played and the width is
// even, a spare bit after every second row makes each direction one fixed distance:
//
//      .  32   .  33   .  34   .  35 (spare: 4, 13, 22, 31)
//     27   .  28   .  29   .  30   .
//      .  23   .  24   .  25   .  26        up-left is +4, up-right is +5,
//     18   .  19   .  20   .  21   .        along a rank is ±1, along a file is ±9
//      .  14   .  15   .  16   .  17
//      9   .  10   .  11   .  12   .
//      .   5   .   6   .   7   .   8
//      0   .   1   .   2   .   3   .
//
// A direction is an index into ALL_DIRECTIONS as White sees it; `direction ^ 4` is its opposite.

export const OFF_BOARD = -1;

/** One direction, for moving a whole two-word set of pieces at once. */
export interface Lane {
  readonly distance: number;
  /** The squares with room on the board for the step, or the jump. */
  readonly low: number;
  readonly high: number;
}

/** How one side's men, or its kings, move. */
export interface Gait {
  /** Sets of directions, one bit each. */
  readonly steps: number;
  readonly jumps: number;
  readonly flies: boolean;
  readonly takesKings: boolean;
  readonly stepLanes: readonly Lane[];
  readonly jumpLanes: readonly Lane[];
  /** By bit: 1 where the piece is crowned. */
  readonly crowns: Uint8Array;
}

/** A variant's rules in the form that the generator reads. */
export class Tables {
  readonly bitCount: number;
  readonly wordCount: number;
  /** Whether a set fits in two words and a jump in one shift. */
  readonly isNarrow: boolean;
  readonly bitOf: Int16Array;
  readonly squareOf: Int16Array;
  /** By `8 * bit + direction`: the next playing square, or `OFF_BOARD`. */
  readonly neighbors: Int16Array;
  /** By side. */
  readonly men: readonly Gait[];
  readonly kings: readonly Gait[];
  /** No position has more: each empty square is reached at most once from each direction. */
  readonly maxQuietMoves: number;

  /** 0 for none. */
  readonly kingMoveLimit: number;
  readonly compulsory: boolean;
  readonly precedence: readonly PrecedenceRule[];
  readonly orderMatters: boolean;
  readonly removesAtOnce: boolean;
  readonly mayReverse: boolean;
  readonly landsDirectlyBehind: boolean;
  readonly stopsBehindKing: boolean;
  readonly crowningEndsMove: boolean;
  readonly crownsAtOnce: boolean;

  constructor(variant: Variant) {
    const { board, movement, capture, promotion } = variant;
    this.bitOf = new Int16Array(board.squares.length + 1);
    for (const square of board.squares)
      this.bitOf[square] = bitAt(board, board.coordinates(square));
    this.bitCount = Math.max(...this.bitOf) + 1;
    this.wordCount = Math.max(2, Math.ceil(this.bitCount / 32));
    this.squareOf = new Int16Array(this.bitCount);
    this.neighbors = new Int16Array(8 * this.bitCount).fill(OFF_BOARD);
    for (const square of board.squares) this.link(board, square);
    this.isNarrow =
      this.wordCount === 2 &&
      ALL_DIRECTIONS.every((_, direction) => 2 * distanceOf(board, direction) < 32);
    this.men = [0, 1].map((side) => this.gait(variant, side, 'man'));
    this.kings = [0, 1].map((side) => this.gait(variant, side, 'king'));
    this.maxQuietMoves = new Set([...movement.man, ...movement.king]).size * board.squares.length;

    this.kingMoveLimit = movement.kingMoveLimit ?? 0;
    this.compulsory = capture.compulsory;
    this.precedence = [...capture.precedence];
    this.orderMatters = capture.precedence.some((rule) => !rule.ignoresOrder);
    this.removesAtOnce = capture.removal === 'immediate';
    this.mayReverse = capture.mayReverse !== false;
    this.landsDirectlyBehind = capture.kingLanding === 'directly-behind';
    this.stopsBehindKing = capture.kingLanding === 'behind-last-king';
    this.crowningEndsMove = promotion.duringCapture === 'ends-move';
    this.crownsAtOnce = promotion.duringCapture === 'continues-as-king';
  }

  private link(board: Board, square: Square): void {
    const bit = this.bitOf[square]!;
    const { file, rank } = board.coordinates(square);
    this.squareOf[bit] = square;
    for (let direction = 0; direction < 8; direction++) {
      const step = stepOf(board, direction);
      const neighbor = board.squareAt(file + step.file, rank + step.rank);
      if (neighbor !== undefined) this.neighbors[8 * bit + direction] = this.bitOf[neighbor]!;
    }
  }

  private gait({ board, movement, capture }: Variant, side: number, kind: PieceKind): Gait {
    const asSeenByWhite = (names: readonly Direction[]): number[] => [
      ...new Set(names.map((name) => ALL_DIRECTIONS.indexOf(name) ^ (4 * side))),
    ];
    const asSet = (directions: number[]): number =>
      directions.reduce((set, direction) => set | (1 << direction), 0);
    const steps = asSeenByWhite(movement[kind]);
    const jumps = asSeenByWhite(capture[kind]);
    const farRank = side === 0 ? board.height - 1 : 0;
    const crowns = new Uint8Array(this.bitCount);
    for (const square of kind === 'man' ? board.squares : []) {
      if (board.coordinates(square).rank === farRank) crowns[this.bitOf[square]!] = 1;
    }
    return {
      steps: asSet(steps),
      jumps: asSet(jumps),
      flies: kind === 'king' && movement.flyingKings,
      takesKings: kind === 'king' || capture.menCaptureKings !== false,
      stepLanes: steps.map((direction) => this.lane(board, direction, 1)),
      jumpLanes: jumps.map((direction) => this.lane(board, direction, 2)),
      crowns,
    };
  }

  private lane(board: Board, direction: number, reach: 1 | 2): Lane {
    const room = new Int32Array(this.wordCount);
    for (let bit = 0; bit < this.bitCount; bit++) {
      const first = this.neighbors[8 * bit + direction]!;
      const last =
        reach === 1 || first === OFF_BOARD ? first : this.neighbors[8 * first + direction];
      if (last !== OFF_BOARD) toggle(room, bit);
    }
    return { distance: distanceOf(board, direction), low: room[0]!, high: room[1]! };
  }
}

function bitAt({ width, played }: Board, { file, rank }: Coordinates): number {
  return played === 'all' ? rank * width + file : (rank * (width | 1) + file) >> 1;
}

/** The change of file and rank to the next playing square. */
function stepOf(board: Board, direction: number): Coordinates {
  const { file, rank } = offsetOf(ALL_DIRECTIONS[direction]!);
  const skipsOne = board.played !== 'all' && (file === 0 || rank === 0);
  return skipsOne ? { file: 2 * file, rank: 2 * rank } : { file, rank };
}

function distanceOf(board: Board, direction: number): number {
  return bitAt(board, stepOf(board, direction));
}
