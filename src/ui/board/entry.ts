import type { Color, DetailedRefusal, Piece, Position, Square } from '../../core/index.js';
import type { LineMove } from './lines.js';
import type { EnteredMove, Premove } from './types.js';

/**
 * `target` is a square that may be chosen next, `end` one on which a longer capture ends, and `line`
 * that of a man who can advance in a row with the one in hand.
 */
export type Mark =
  'movable' | 'selected' | 'passed' | 'target' | 'end' | 'line' | 'victim' | 'last' | 'premove';

export type Marks = Partial<Record<Mark, readonly Square[]>>;

export interface Refused {
  readonly refusal: DetailedRefusal;
  /** What a player who put a man on the next in its row may have meant. */
  readonly line: LineMove | undefined;
}

/** What the player's input has come to; `undefined` while there is nothing to tell the app. */
export type Answer =
  | EnteredMove
  | Refused
  | { readonly premove: Premove }
  | { readonly position: Position }
  | undefined;

/**
 * What the player is entering in one position, whether by pointer or by keyboard: a move, a premove
 * or an edit. No entry touches the DOM.
 */
export abstract class Entry {
  /** The squares chosen so far. */
  route: readonly Square[] = [];

  constructor(readonly position: Position) {}

  /** The pieces as they stand now. */
  pieces(): Map<Square, Piece> {
    return new Map(this.position.pieces());
  }

  marks(): Marks {
    return {};
  }

  /** The squares whose pieces can be picked up. */
  abstract liftable(): Square[];

  /** Picks up one of those pieces. */
  lift(square: Square): void {
    if (square !== this.route.at(-1)) this.follow([square]);
  }

  /** A click, a tap or Enter on a square. */
  choose(square: Square): Answer {
    const isHeld = square === this.route.at(-1);
    if (!isHeld && this.liftable().includes(square)) this.lift(square);
    else if (this.route.length > 0) return isHeld ? this.chooseAgain() : this.drop(square);
    return undefined;
  }

  /** Puts the lifted piece down on another square or, for `undefined`, off the board. */
  abstract drop(square: Square | undefined): Answer;

  cancel(): void {
    this.follow([]);
  }

  protected chooseAgain(): Answer {
    this.cancel();
    return undefined;
  }

  protected follow(route: readonly Square[]): void {
    this.route = route;
  }

  protected squaresOf(color: Color): Square[] {
    return this.position
      .pieces()
      .flatMap(([square, piece]) => (piece.color === color ? square : []));
  }
}

/** For a board that only shows its position. */
export class NoEntry extends Entry {
  liftable(): Square[] {
    return [];
  }

  drop(): Answer {
    return undefined;
  }
}
