import type { SquareStyle } from '../board/board.js';
import type { Outcome } from '../rules/outcome.js';

export const SAVE_FORMAT = 1;

/** What a saved game and a saved tree have in common. Fields that hold their default are left out. */
export interface SavedRecord {
  /** The version of the format. */
  readonly format: number;
  /** The variant's id. */
  readonly variant: string;
  /** Marks a user's own variant. */
  readonly custom?: true;
  /** That variant's definition, as far as JSON can hold it. */
  readonly houseRules?: object;
  /** Marks a variant that was guessed from PDN in this notation. */
  readonly guessedFrom?: SquareStyle;
  /** The first position, if it is not the variant's own. */
  readonly fen?: string;
  /** The PDN tags, if there are any. */
  readonly tags?: Readonly<Record<string, string>>;
}

/** A game as JSON. */
export interface SavedGame extends SavedRecord {
  /** The FEN's `H` field counts towards the limit on its ending, and not as king moves. */
  readonly countsEnding?: true;
  /** The draw mode, if draws must be claimed. */
  readonly draws?: 'claimed';
  /** Each move's whole route, with spaces between the moves. */
  readonly moves: string;
  /** In a game from PDN: no draw rule ends the game before this many plies have been played. */
  readonly playedOn?: number;
  /** An ending that the moves do not explain, such as a resignation or a claimed draw. */
  readonly ending?: Outcome;
}
