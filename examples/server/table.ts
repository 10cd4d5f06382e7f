import {
  type Color,
  formatMove,
  type Game,
  gameFromJSON,
  type MoveInput,
  opponent,
  type SavedGame,
} from 'draughtskit';
import { Refused } from './refused.js';
import type { Seats } from './seats.js';

interface SavedTable {
  game: SavedGame;
  seats?: Seats;
  drawOffer?: Color;
}

/** A game, with what a site adds to the rules. One without seats is open, for one shared screen. */
export class Table {
  constructor(
    private readonly game: Game,
    readonly seats?: Seats,
    /** The side whose offer of a draw stands. */
    private drawOffer?: Color,
  ) {}

  static parse(json: string): Table {
    const { game, seats, drawOffer } = JSON.parse(json) as SavedTable;
    return new Table(gameFromJSON(game), seats, drawOffer);
  }

  toJSON(): SavedTable {
    return { game: this.game.toJSON(), seats: this.seats, drawOffer: this.drawOffer };
  }

  /** What a client is shown. */
  state(id: string): object {
    const { game } = this;
    const { ply, turn, outcome, position } = game;
    const legalMoves = game.legalMoves().map((move) => formatMove(position, move));
    const drawOffer = outcome ? null : (this.drawOffer ?? null);
    return {
      id,
      variant: game.variant.id,
      fen: game.toFen(),
      ply,
      turn,
      outcome,
      legalMoves,
      drawOffer,
    };
  }

  /** `ply` is the one that the client is answering, so that a late move is not played in a later position. */
  move(player: Color, move: unknown, ply: unknown): void {
    if (typeof ply !== 'number') {
      throw new Refused(400, 'invalid-argument', 'Send the ply that the move answers');
    }
    if (ply !== this.game.ply) {
      throw new Refused(409, 'stale', `The game is at ply ${this.game.ply}`);
    }
    this.game.play(move as MoveInput, { player });
    // To play on is to decline.
    if (this.drawOffer !== player) this.drawOffer = undefined;
  }

  resign(player: Color): void {
    this.game.resign(player);
  }

  /** Accepts the other side's offer, if one stands. */
  offerDraw(player: Color): void {
    this.checkNotOver();
    if (this.drawOffer === opponent(player)) this.game.agreeDraw();
    else this.drawOffer = player;
  }

  declineDraw(player: Color): void {
    this.checkNotOver();
    if (this.drawOffer !== opponent(player)) {
      throw new Refused(409, 'no-offer', 'No draw has been offered to you');
    }
    this.drawOffer = undefined;
  }

  /** Only until both sides have moved, or it would be a way out of a lost game. */
  abort(): void {
    this.checkNotOver();
    if (this.game.ply >= 2) {
      throw new Refused(409, 'too-late', 'Both sides have moved; resign or offer a draw');
    }
    this.game.abort();
  }

  private checkNotOver(): void {
    if (this.game.outcome) throw new Refused(409, 'game-over', 'The game is over');
  }
}
