import type { PrecedenceRule } from '../rules/precedence.js';
import type { Variant } from '../rules/variant.js';
import { compileGait, type Gait } from './gait.js';
import { Geometry } from './geometry.js';

/** A variant's board and rules in the form that the generator reads. */
export class Tables extends Geometry {
  /** By side. */
  readonly men: readonly Gait[];
  readonly kings: readonly Gait[];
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

  constructor(readonly variant: Variant) {
    const { board, movement, capture, promotion } = variant;
    super(board);
    this.men = [0, 1].map((side) => compileGait(variant, this, side, 'man'));
    this.kings = [0, 1].map((side) => compileGait(variant, this, side, 'king'));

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

/** The gait of the side to move in the workspace. */
export function gaitOf(tables: Tables, isKing: boolean): Gait {
  return (isKing ? tables.kings : tables.men)[tables.workspace.side]!;
}
