import type { Square, SquareStyle } from '../board/board.js';
import type { Move } from '../board/move.js';
import type { Color } from '../board/piece.js';
import type { Position } from '../position/position.js';
import type { Step, Variant } from '../rules/variant.js';

/** How PDN is read. */
export interface PdnOptions {
  /** The rules for every game, whatever its tags say. A house game with other rules gets an error. */
  readonly variant?: Variant | undefined;
  /**
   * Breaks a tie among the variants that a game's moves and the file's other games leave open. It
   * never overrules them, or a tag, and what it decides is still a guess.
   */
  readonly preferredVariant?: Variant | undefined;
  /** The encoding of bytes, as a `TextDecoder` label. By default it is detected. */
  readonly encoding?: string | undefined;
  /** The most characters read of one game. The default is 1,000,000. */
  readonly maxGameLength?: number | undefined;
  /** How deep variations may nest. The default is 256, and the most allowed is 1,000. */
  readonly maxVariationDepth?: number | undefined;
}

/** One game of a PDN file, replayed. */
export interface PdnGame {
  /** The tags as written, in file order. */
  readonly tags: Readonly<Record<string, string>>;
  /** `undefined` only when a problem says why. */
  readonly variant: Variant | undefined;
  /**
   * Set if the variant is only a guess, to the notation that the file used. {@link formatPdn}
   * keeps to that notation, and does not state the variant.
   */
  readonly guessedFrom?: SquareStyle | undefined;
  /** `undefined` only when a problem says why. */
  readonly start: Position | undefined;
  /** The number of the first move: the FEN's `F` field, the number written after a FEN, or 1. */
  readonly moveNumber: number;
  /** The plies already counted towards a draw: the FEN's `H` field, or 0. */
  readonly quietPlies: number;
  /** The comments before the first move. */
  readonly comments: readonly string[];
  /** The main line, as far as it could be read. */
  readonly moves: readonly PdnMove[];
  /** The position set up after the last move, in the rare game that ends with a set-up. */
  readonly finalSetup: Position | undefined;
  /** The move text from the first error on, as PDN source; otherwise empty. */
  readonly unread: string;
  /** The score as written, from the Result tag or else the end of the moves. */
  readonly result: string | undefined;
  /** Who the score says won: `null` for neither, and `undefined` if it does not say. */
  readonly winner: Color | null | undefined;
  /** Whatever was wrong, skipped or assumed, in file order. */
  readonly problems: readonly PdnProblem[];
  /** The line of the file on which the game starts, from 1. */
  readonly line: number;
}

/** A move of a PDN game. `before` differs from the last move's `after` only across a set-up. */
export interface PdnMove extends Step<Position> {
  /** The move played. */
  readonly move: Move;
  /** Its whole route as written, where that is not the move's own `path`. */
  readonly route?: readonly Square[] | undefined;
  /** Its number, where that starts afresh after a set-up. */
  readonly moveNumber?: number | undefined;
  /** Comments that lead up to the move: after its number, a variation or an opening bracket. */
  readonly commentsBefore: readonly string[];
  /** Comments after the move, whole, with any commands still in them. */
  readonly comments: readonly string[];
  /**
   * The commands in those comments: `[%clk 1:55:21]` gives `{ clk: '1:55:21' }`. Repeats are joined
   * by commas, except that the last time or evaluation stands. {@link formatPdn} writes any edits.
   */
  readonly commands: Readonly<Record<string, string>>;
  /** Strengths and glyphs as written, such as `'!?'` and `'$7'`. */
  readonly glyphs: readonly string[];
  /** Lines played instead of this move. */
  readonly variations: readonly (readonly PdnMove[])[];
}

/** The `code` of a {@link PdnProblem}. Later releases may add codes. */
export type PdnProblemCode =
  | 'illegal-move'
  | 'unreadable-move'
  | 'ambiguous-move'
  | 'ambiguous-text'
  | 'invalid-fen'
  | 'unknown-variant'
  | 'assumed-variant'
  | 'assumed-orientation'
  | 'assumed-turn'
  | 'result-conflict'
  | 'damaged-tag'
  | 'repeated-tag'
  | 'stray-text'
  | 'unclosed-comment'
  | 'unclosed-variation'
  | 'no-game'
  | 'not-text'
  | 'too-large'
  | 'too-deep'
  | 'too-complex'
  | 'too-many-problems';

/** Something wrong, skipped or assumed in a PDN game. */
export interface PdnProblem {
  /** An `error` when the main line could not be read to its end, and a `warning` otherwise. */
  readonly severity: 'error' | 'warning';
  /** The kind of problem. */
  readonly code: PdnProblemCode;
  /** The cause and any advice, as one sentence. */
  readonly message: string;
  /** What is wrong and what was done about it, in words for any reader. The reader always sets it. */
  readonly cause?: string | undefined;
  /** What a programmer can do about it, such as passing an option. */
  readonly advice?: string | undefined;
  /** The line of the file, from 1. */
  readonly line: number;
  /** The character within the line, from 1. */
  readonly column: number;
}
