import type { Color, Game, Move, MoveDescription, Outcome } from '../../core/index.js';

/** One side of a match. */
export interface Player {
  readonly name: string;
  begin?(game: Game, color: Color): Promise<void> | void;
  /** Its move or, if it has ended the game instead, how. */
  choose(game: Game): MoveDescription | Outcome | Promise<MoveDescription | Outcome>;
  hear?(move: Move): void;
  finish?(game: Game): Promise<void>;
  close?(): Promise<void> | void;
}
