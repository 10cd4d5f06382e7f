import {
  type Color,
  DraughtsError,
  formatMove,
  type Game,
  type Outcome,
  type VariantDefinition,
} from 'draughtskit';
import type { Offer, SavedLiveGame, Times } from 'draughtskit/live';
import type { StoredGame } from './games.js';

/** What a client is shown, in an answer and in an event alike. */
export interface GameView {
  readonly id: string;
  readonly version: number;
  readonly variant: string;
  readonly rules?: VariantDefinition;
  readonly fen: string;
  readonly ply: number;
  readonly turn: Color;
  readonly outcome: Outcome | null;
  readonly moves: string[];
  readonly legalMoves: string[] | null;
  readonly canClaimDraw: boolean;
  readonly offer: Offer | null;
  readonly drawOffer: Color | null;
  /** The server's time, at which `times` holds. */
  readonly now: number;
  readonly times: Times;
  readonly deadline: number | null;
  /** For `liveGameFromJSON`, in a client that has the library. */
  readonly live: SavedLiveGame;
}

/** A house variant can have a position with millions. */
const MAX_LISTED_MOVES = 1000;

export function viewOf({ id, version, live }: StoredGame): GameView {
  const { game, offer = null, deadline = null } = live;
  const { ply, turn, outcome, canClaimDraw } = game;
  const [saved, now] = [live.toJSON(), Date.now()];
  return {
    id,
    version,
    variant: game.variant.id,
    rules: saved.game.houseRules as VariantDefinition | undefined,
    fen: game.toFen(),
    ply,
    turn,
    outcome,
    moves: ply > 0 ? saved.game.moves.split(' ') : [],
    legalMoves: legalMovesOf(game),
    canClaimDraw,
    offer,
    drawOffer: offer?.type === 'draw' ? offer.by : null,
    now,
    times: live.times(now),
    deadline,
    live: saved,
  };
}

function legalMovesOf(game: Game): string[] | null {
  try {
    const moves = game.legalMoves();
    if (moves.length > MAX_LISTED_MOVES) return null;
    return moves.map((move) => formatMove(game.position, move));
  } catch (error) {
    if (error instanceof DraughtsError && error.code === 'too-complex') return null;
    throw error;
  }
}
