import type { Square } from '../board/board.js';
import type { Direction } from '../board/directions.js';
import type { Color, PieceKind } from '../board/piece.js';
import type { Outcome } from '../rules/outcome.js';

// The manual's page on refusals describes each kind and its fields.

/** The input is no move at all: the causes within `malformed` that need no position. */
export type InputDetail =
  /** Text that is not squares and separators. */
  | { readonly kind: 'unreadable-text'; readonly text: string }
  /** Text with a `name` that is not on the board. */
  | { readonly kind: 'unknown-square'; readonly text: string; readonly name: string }
  /** A `field`, or the whole `move`, with more characters or squares than the `limit`. */
  | { readonly kind: 'too-long'; readonly field: string; readonly limit: number }
  /** A `field`, or the whole `move`, holds what `found` shows. */
  | { readonly kind: 'wrong-type' | 'bad-square'; readonly field: string; readonly found: string }
  | { readonly kind: 'short-path' | 'repeated-capture' | 'ends-disagree' | 'unreadable-object' };

/** What stops a piece: the causes within `unreachable`. */
export type ObstacleKind =
  | 'same-square'
  | 'not-in-line'
  | 'no-diagonal'
  | 'hole'
  | 'only-captures'
  | 'wrong-direction'
  | 'wrong-capture-direction'
  | 'occupied'
  | 'too-far'
  | 'broken-line'
  | 'own-piece'
  | 'two-in-a-row'
  | 'already-captured'
  | 'nothing-to-capture'
  | 'man-cannot-take-king'
  | 'reversal'
  | 'cannot-turn'
  | 'must-land-behind'
  | 'crowning-ends-move'
  | 'wrong-route'
  | 'other-victims';

/** The first hop of a route that cannot be made. */
export interface ObstacleDetail {
  /** The cause. */
  readonly kind: ObstacleKind;
  /** The squares given. */
  readonly squares: readonly Square[];
  /** What the piece is at that hop. */
  readonly piece: PieceKind;
  /** Where the hop starts. */
  readonly from: Square;
  /** Where it would end. */
  readonly to: Square;
  /** As the mover sees it, or `null` if the two squares are not in line. */
  readonly direction: Direction | null;
  /** The square at fault: that of the piece in the way or to be taken, and otherwise `to`. */
  readonly square: Square;
  /** Whether the position also has a compulsory capture. */
  readonly mustCapture: boolean;
}

/** A move whose `squares` could be read, but that the rules refuse. */
export type RuleDetail = { readonly squares: readonly Square[] } & (
  | {
      readonly kind:
        | 'empty-square'
        | 'capture-available'
        | 'stops-short'
        | 'several-moves'
        | 'wrong-captures'
        | 'wrong-promotes';
    }
  | { readonly kind: 'opponent-piece'; readonly turn: Color }
  /** The squares on which it may land `next`. */
  | { readonly kind: 'must-continue'; readonly next: readonly Square[] }
  /** `rule` is the precedence rule's id or, for one that has none, its description. */
  | { readonly kind: 'outranked'; readonly rule: string; readonly description: string }
  /** `rule` is the restriction's id. */
  | {
      readonly kind: 'restricted';
      readonly rule: string;
      readonly description: string;
      /** Whether the move is a capture. */
      readonly jumps: boolean;
    }
  | { readonly kind: 'king-must-rest'; readonly limit: number }
);

/**
 * The cause of a refusal within its code, as JSON-safe data, with the squares and numbers that the
 * message names. Later releases may add kinds.
 */
export type RefusalDetail =
  | InputDetail
  | ObstacleDetail
  | RuleDetail
  | ({ readonly kind: 'won' | 'drawn' | 'aborted' } & Outcome)
  | { readonly kind: 'other-player'; readonly turn: Color }
  | { readonly kind: 'bad-options' }
  /** In short notation, the `file` has no piece of the side to move, or several that can go `to`. */
  | {
      readonly kind: 'empty-file' | 'several-pieces';
      readonly file: string;
      readonly to: Square;
      readonly turn: Color;
    }
  | { readonly kind: 'too-many-jumps'; readonly limit: number };
