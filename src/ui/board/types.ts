import type {
  Arrow,
  Circle,
  Color,
  DetailedRefusal,
  Move,
  Position,
  Square,
  SquareStyle,
} from '../../core/index.js';

/** Whose pieces the player may move. */
export type Movable = Color | 'both' | 'none';

/** How squares are labelled and spoken. `auto` is the variant's own notation. */
export type CoordinateStyle = 'auto' | SquareStyle | 'none';

/** A move entered during the opponent's turn. */
export interface Premove {
  /** The piece's square. */
  readonly from: Square;
  /** Its last square, or its first landing. */
  readonly to: Square;
}

/** What is drawn over a board. */
export interface Shapes {
  /** All the arrows. */
  readonly arrows: readonly Arrow[];
  /** All the circles. */
  readonly circles: readonly Circle[];
}

/** A legal move that the player has entered. */
export interface EnteredMove {
  /** One of the position's legal moves. */
  readonly move: Move;
  /** Its squares as they were entered, which may be another route than the move's `path`. */
  readonly route: readonly Square[];
}

/** The `detail` of each event of a board. They all bubble. */
export interface BoardEvents {
  /** The player has entered a move. The board stays as it is until it is given the next position. */
  move: EnteredMove;
  /** The player has tried a move that is not legal. `preventDefault()` keeps the board silent. */
  refusal: {
    /** Why, as `Game.validate` would say. */
    readonly refusal: DetailedRefusal;
  };
  /** The player has edited the position. The board takes it, unless the event is cancelled. */
  setup: {
    /** The position with the edit. */
    readonly position: Position;
  };
  /** The player has drawn or erased a shape. The board takes them, unless the event is cancelled. */
  shapes: Shapes;
}
