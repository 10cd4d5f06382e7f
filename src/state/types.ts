import type {
  Color,
  Move,
  MoveInput,
  Outcome,
  Piece,
  RefusalCode,
  RefusalDetail,
  SavedGame,
  Square,
} from '../core/index.js';

export const STATE_FORMAT = 1;

/** A type with nothing `readonly` in it, which is what an Immer draft can be assigned. */
export type Plain<Value> = { -readonly [Field in keyof Value]: Plain<Value[Field]> };

/** A move with its text. It may be given back as an action's `move`. */
export interface StateMove extends Plain<Omit<Move, 'prisoners'>> {
  /** As `formatMove` writes it, such as `11-15`. */
  text: string;
}

/** A piece with its place. */
export interface StatePiece extends Plain<Piece> {
  /** Where it stands. */
  square: Square;
}

/** Why an action was refused. */
export interface StateRefusal {
  /** The kind of fault. Later releases may add codes. */
  code: RefusalCode | 'no-draw-to-claim';
  /** An explanation that a player can read. */
  message: string;
  /** For a move: those that are allowed instead or, for `ambiguous`, those that fit. */
  candidates: Plain<Move>[];
  /** For a move, and once the game is over: the cause, for an app that words it itself. */
  detail?: Plain<RefusalDetail>;
}

/**
 * A whole game as JSON, and a stored format. The game itself is in `saved` and `undone`. The
 * other fields are for showing it, and the library never reads them.
 */
export interface GameState {
  /** The version of the format. */
  format: number;
  /** The game, with any moves that can be redone. */
  saved: Plain<SavedGame>;
  /** How many times `undo` has been applied to `saved`, and so how many times `redo` can be. */
  undone: number;
  /** The current position. */
  fen: string;
  /** The side to move. */
  turn: Color;
  /** How many moves have been played, by both sides together. */
  ply: number;
  /** How the game ended, or `null` while it goes on. */
  outcome: Plain<Outcome> | null;
  /** Whether `claim-draw` would succeed. */
  canClaimDraw: boolean;
  /** In square order. */
  pieces: StatePiece[];
  /** None once the game is over. */
  legalMoves: StateMove[];
  /** The moves played, each with the route that was entered as its `path`. */
  history: StateMove[];
  /** Why the last action was refused, or `null`. */
  refusal: StateRefusal | null;
}

/** What {@link gameReducer} carries out. Each does what the method of `Game` does. */
export type GameAction =
  | {
      /** Plays a move. */
      readonly type: 'move';
      /** Anything that `Game.play` takes. */
      readonly move: MoveInput;
      /** Refuses the move unless this side is to move. */
      readonly player?: Color | undefined;
    }
  | {
      /** Ends the game as a loss. */
      readonly type: 'resign';
      /** Who resigns. */
      readonly player: Color;
    }
  | {
      /** Takes back a move or plays it again, or ends the game as a draw. */
      readonly type: 'undo' | 'redo' | 'agree-draw' | 'claim-draw';
    };
