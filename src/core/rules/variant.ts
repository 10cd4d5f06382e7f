import type { Board, SquareInput } from '../board/board.js';
import type { Move } from '../board/move.js';
import type { Color, Piece, PieceKind } from '../board/piece.js';
import type { RowLayout, SquareLayout } from './layout.js';
import type { CaptureRules, MovementRules, PromotionRules, Stacking } from './move-rules.js';
import type { Outcome } from './outcome.js';

// A variant holds rules, which see positions, which name their variant. So these types share a file.

/** The rules of one kind of draughts. Make one with {@link defineVariant}, which checks it. */
export interface Variant<Id extends string = string> {
  /** Names the variant in saved games and PDN: letters, digits, `-` and `_`. */
  readonly id: Id;
  /** The name shown to people. */
  readonly name: string;
  /** The board, from {@link createBoard}. */
  readonly board: Board;
  /** Where the pieces start. */
  readonly layout: RowLayout | SquareLayout;
  /** Who moves first. A PDN result gives this side's score first. */
  readonly firstPlayer: Color;
  /** Moves that take nothing. */
  readonly movement: MovementRules;
  /** Moves that take. */
  readonly capture: CaptureRules;
  /** {@link columns}, for a game in which victims go under their captor. Otherwise they leave. */
  readonly stacking?: Stacking | undefined;
  /** Crowning. */
  readonly promotion: PromotionRules;
  /** Moves to forbid, where no option does. They need {@link defineVariant}. */
  readonly restrictions?: readonly Restriction[] | undefined;
  /** Tried in order after each move. If none decides, a side that cannot move loses. */
  readonly wins: readonly WinRule[];
  /** Run side by side; the first that is met draws the game. */
  readonly draws: readonly DrawRule[];
  /** How PDN describes a user's own variant, for other programs. A built-in one needs none. */
  readonly pdn?: PdnType | undefined;
}

/** A variant's row in PDN's table of game types. */
export interface PdnType {
  /** The number for the `GameType` tag. */
  readonly gameType?: number | undefined;
  /** Whether a win is scored `2-0`, and not `1-0`. */
  readonly twoPointWin?: boolean | undefined;
  /** For captures, when written with `captureSeparator: 'game-type'`. The default is `x`. */
  readonly separator?: 'x' | ':' | '-' | undefined;
}

/**
 * Forbids some moves. Such a move does not exist: it makes no capture compulsory and outranks
 * none, and a shorter part of it does not become legal.
 */
export interface Restriction {
  /** A stable name, which a refusal gives as `detail.rule`. */
  readonly id: string;
  /** Tells a player the rule: "the back row stays until a piece has been taken". */
  readonly description: string;
  /**
   * Judges a move by its ends, victims and crowning, and never by its route. In `position`, and in
   * those that moves lead to from it, no restriction applies, so the rule may look ahead.
   */
  allows(move: Move, position: PositionView): boolean;
}

/** Returns the outcome if the position ends the game, and `null` or `undefined` otherwise. */
export type WinRule = (position: BoardView) => Outcome | null | undefined;

/** A move as a draw rule sees it. */
export interface DrawStep extends Step {
  /** What moved: a man that is crowned counts as a man. */
  readonly piece: PieceKind;
}

/**
 * A draw rule, as a pure fold over the game. A state is never changed once returned, since undo
 * and clone share states. Saved games hold none: they are recomputed from the moves.
 */
export interface DrawRule<State = unknown> {
  /** A stable name, which tells apart rules with the same `reason`. The default is the reason. */
  readonly id?: string;
  /** For a count: the plies that it allows. */
  readonly plies?: number;
  /** Becomes the outcome's `reason`. */
  readonly reason: string;
  /** Tells a player what draws: "the same position occurs 3 times". */
  readonly description: string;
  /** Ends the game even where draws must be claimed. */
  readonly immediate?: boolean;
  /** Is tested before the win rules, and not after them. */
  readonly overridesWins?: boolean;
  /**
   * For a limit on an ending: whether a position has that ending's material. If any rule says so
   * of the first position, the FEN's `H` field counts towards those that do, and towards no other.
   */
  countsEnding?(position: PositionView): boolean;
  /** The state in the first position. `quietPlies` is the FEN's `H` field if it counts here, or 0. */
  start(position: PositionView, quietPlies: number): State;
  /** The state after one more move. */
  next(state: State, step: DrawStep): State;
  /** Whether the game is drawn, or a draw may be claimed. */
  isMet(state: State, position: PositionView): boolean;
  /** For a count: the plies until it runs out, or `undefined` while it is not running. */
  pliesLeft?(state: State): number | undefined;
}

/** What a win rule sees. Both {@link Position} and {@link Cursor} provide it. */
export interface BoardView {
  /** The rules in force. */
  readonly variant: Variant;
  /** The side to move. */
  readonly turn: Color;
  /** The piece on a square, or `undefined` if the square is empty or off the board. */
  pieceAt(square: SquareInput): Piece | undefined;
  /** How many pieces a side has, of one kind or in all. A column counts as its top piece. */
  count(color: Color, kind?: PieceKind): number;
  /** Whether a side would have a legal move on its turn. */
  canMove(color: Color): boolean;
}

/** What a draw rule sees of a {@link Position}. */
export interface PositionView extends BoardView {
  /** A string that is the same for equal positions of a variant, and differs otherwise. */
  readonly key: string;
  /** The moves open to the side to move. */
  legalMoves(): readonly Move[];
  /** The position after a legal move. */
  after(move: Move): PositionView;
  /** Whether both have the same variant, pieces, side to move and run of king moves. */
  equals(other: PositionView): boolean;
}

/** A move with the positions on both sides of it. */
export interface Step<View = PositionView> {
  /** The move played. */
  readonly move: Move;
  /** The position it was played in. */
  readonly before: View;
  /** The position it led to. */
  readonly after: View;
}
