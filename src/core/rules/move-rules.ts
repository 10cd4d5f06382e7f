import type { SquareInput } from '../board/board.js';
import type { Direction } from '../board/directions.js';
import type { Color } from '../board/piece.js';
import type { PrecedenceRule } from './precedence.js';

/** How pieces move without capturing. */
export interface MovementRules {
  /** The directions in which a man steps: never backwards. With none, it can only capture. */
  readonly man: readonly Direction[];
  /** The directions in which a king moves. With none, it can only capture. */
  readonly king: readonly Direction[];
  /** Whether a king moves, and captures, from any distance. */
  readonly flyingKings: boolean;
  /**
   * Whether an unbroken row of men may advance one square along itself, as in Dameo. The move is
   * from the rear man to the new front square. Lines never go sideways. The default is `false`.
   */
  readonly linear?: boolean | undefined;
  /** How many quiet moves in a row (1 to 9) one king may make while its side still has a man. */
  readonly kingMoveLimit?: number | undefined;
}

/** How pieces capture. */
export interface CaptureRules {
  /** The directions in which a man jumps. */
  readonly man: readonly Direction[];
  /** The directions in which a king jumps. */
  readonly king: readonly Direction[];
  /** Whether a side that can capture must. */
  readonly compulsory: boolean;
  /** Narrows the choice of captures, rule by rule. Empty means a free choice. */
  readonly precedence: readonly PrecedenceRule[];
  /** Whether a piece may stop after any jump, though it could go on. The default is `false`. */
  readonly mayStopEarly?: boolean;
  /** Whether a man may jump a king. The default is `true`. */
  readonly menCaptureKings?: boolean;
  /** When victims leave the board. Until then they block. The default is `end-of-move`. */
  readonly removal?: 'end-of-move' | 'immediate';
  /** Whether a jump may go straight back, which needs `immediate` removal. The default is `true`. */
  readonly mayReverse?: boolean;
  /** Whether the jumps of one move may go in different directions. The default is `true`. */
  readonly mayTurn?: boolean;
  /**
   * Where a flying king lands: `anywhere` behind its victim (the default), always
   * `directly-behind` it, or directly behind only when the last victim is a king.
   */
  readonly kingLanding?: 'anywhere' | 'directly-behind' | 'behind-last-king';
}

/** A man that ends its move on one of its promotion squares is always crowned. */
export interface PromotionRules {
  /**
   * What a man does on reaching one by a jump: it is crowned and stops, it jumps on as a
   * man if it can, or it is crowned and jumps on as a king.
   */
  readonly duringCapture: 'ends-move' | 'passes-through' | 'continues-as-king';
  /** Where each side's men are crowned. The default is the far row, and an empty list means never. */
  readonly squares?: Readonly<Record<Color, readonly SquareInput[]>> | undefined;
}

/** What becomes of victims that stay in the game. The library has one such rule, {@link columns}. */
export interface Stacking {
  /** The rule's stable name. */
  readonly id: 'columns';
}
