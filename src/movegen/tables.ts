import type { PrecedenceRule } from '../rules/precedence.js';
import type { Variant } from '../rules/variant.js';
import { Gait } from './gait.js';
import { Geometry } from './geometry.js';

/** A variant's board and rules in the form that the generator reads. */
export class Tables extends Geometry {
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
  readonly squaresMatter: boolean;
  readonly removesAtOnce: boolean;
  readonly mayReverse: boolean;
  readonly landsDirectlyBehind: boolean;
  readonly stopsBehindKing: boolean;
  readonly crowningEndsMove: boolean;
  readonly crownsAtOnce: boolean;

  constructor(variant: Variant) {
    const { board, movement, capture, promotion } = variant;
    super(board);
    this.men = [0, 1].map((side) => new Gait(variant, this, side, 'man'));
    this.kings = [0, 1].map((side) => new Gait(variant, this, side, 'king'));
    this.maxQuietMoves = 8 * board.squares.length;
    this.kingMoveLimit = movement.kingMoveLimit ?? 0;
    this.compulsory = capture.compulsory;
    this.precedence = [...capture.precedence];
    this.orderMatters = capture.precedence.some((rule) => !rule.ignoresOrder);
    this.squaresMatter = capture.precedence.some((rule) => !rule.ignoresSquares);
    this.removesAtOnce = capture.removal === 'immediate';
    this.mayReverse = capture.mayReverse !== false;
    this.landsDirectlyBehind = capture.kingLanding === 'directly-behind';
    this.stopsBehindKing = capture.kingLanding === 'behind-last-king';
    this.crowningEndsMove = promotion.duringCapture === 'ends-move';
    this.crownsAtOnce = promotion.duringCapture === 'continues-as-king';
  }
}
