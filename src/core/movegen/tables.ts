import type { PrecedenceRule } from '../rules/precedence.js';
import type { Variant } from '../rules/variant.js';
import { compileGait, type Gait } from './gait.js';
import { Geometry } from './geometry.js';

/** A variant's board and rules in the form that the generator reads. */
export class Tables extends Geometry {
  /** By side. */
  readonly manGaits: readonly Gait[];
  readonly kingGaits: readonly Gait[];
  /** The limit on quiet moves in a row by one king, or 0 for none. */
  readonly longestRun: number;
  readonly mustCapture: boolean;
  readonly precedence: readonly PrecedenceRule[];
  readonly orderMatters: boolean;
  readonly squaresMatter: boolean;
  readonly removesAtOnce: boolean;
  readonly turnsBack: boolean;
  readonly landsDirectlyBehind: boolean;
  readonly stopsBehindKing: boolean;
  readonly crowningEndsMove: boolean;
  readonly crownsAtOnce: boolean;

  constructor(readonly variant: Variant) {
    const { board, movement, capture, promotion } = variant;
    super(board);
    this.manGaits = [0, 1].map((side) => compileGait(variant, this, side, 'man'));
    this.kingGaits = [0, 1].map((side) => compileGait(variant, this, side, 'king'));

    this.longestRun = movement.kingMoveLimit ?? 0;
    this.mustCapture = capture.compulsory;
    this.precedence = [...capture.precedence];
    this.orderMatters = capture.precedence.some((rule) => !rule.ignoresOrder);
    this.squaresMatter = capture.precedence.some((rule) => !rule.ignoresSquares);
    this.removesAtOnce = capture.removal === 'immediate';
    this.turnsBack = capture.mayReverse !== false;
    this.landsDirectlyBehind = capture.kingLanding === 'directly-behind';
    this.stopsBehindKing = capture.kingLanding === 'behind-last-king';
    this.crowningEndsMove = promotion.duringCapture === 'ends-move';
    this.crownsAtOnce = promotion.duringCapture === 'continues-as-king';
  }
}

/** The gait of the side to move in the workspace. */
export function gaitOf(tables: Tables, isKing: boolean): Gait {
  return (isKing ? tables.kingGaits : tables.manGaits)[tables.workspace.side]!;
}
