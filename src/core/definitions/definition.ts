import type { BoardOptions } from '../board/board.js';
import type { Color } from '../board/piece.js';
import type { DrawDefinition } from '../rules/draws/definitions.js';
import type { RowLayout, SquareLayout } from '../rules/layout.js';
import type { CaptureRules, MovementRules, PromotionRules } from '../rules/move-rules.js';
import type { PdnType } from '../rules/variant.js';

/** A whole {@link Variant} as JSON, with each of the library's rules named by its id. */
export interface VariantDefinition {
  /** The version of the format. */
  readonly format: number;
  /** Names the variant in saved games and PDN. */
  readonly id: string;
  /** The name shown to people. */
  readonly name: string;
  /** What {@link createBoard} takes. */
  readonly board: BoardOptions;
  /** Where the pieces start. */
  readonly layout: RowLayout | SquareLayout;
  /** Who moves first. */
  readonly firstPlayer: Color;
  /** Moves that take nothing. */
  readonly movement: MovementRules;
  /** Moves that take. */
  readonly capture: Omit<CaptureRules, 'precedence'> & {
    /** The ids of the rules, in order. */
    readonly precedence: readonly string[];
  };
  /** For a game in which victims go under their captor. */
  readonly stacking?: 'columns';
  /** Crowning. */
  readonly promotion: PromotionRules;
  /** Tried in order after each move. */
  readonly wins: readonly string[];
  /** Run side by side. */
  readonly draws: readonly DrawDefinition[];
  /** How PDN describes the variant, for other programs. */
  readonly pdn?: PdnType;
}
