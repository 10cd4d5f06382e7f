import { type Color, DraughtsError, formatMove, type Game, type Outcome } from 'draughtskit';
import type { LiveGame, Offer, SavedLiveGame, Times } from 'draughtskit/live';
import type { StoredGame } from './games.js';
import type { LastActions } from './row.js';
import { vacancyIn } from './seats.js';

/** What a client is shown, in an answer and in an event alike. */
export interface GameView extends GameState {
  readonly id: string;
  /** Rises with every change, so a client keeps the view with the highest. */
  readonly revision: number;
  readonly lastActions: LastActions;
  /** The seat whose invited player has not come yet. */
  readonly vacant: Color | null;
}

export interface GameState {
  /** Rises with each move and take-back. A move sends it back, and is refused if it is out of date. */
  readonly version: number;
  readonly variant: string;
  readonly fen: string;
  readonly ply: number;
  readonly turn: Color;
  readonly outcome: Outcome | null;
  readonly moves: string[];
  readonly legalMoves: string[] | null;
  readonly canClaimDraw: boolean;
  readonly offer: Offer | null;
  /** The server's time, at which `times` holds. */
  readonly now: number;
  readonly times: Times;
  readonly deadline: number | null;
  /** For `liveGameFromJSON`, in a client that has the library. */
  readonly live: SavedLiveGame;
}

/** A house variant can have a position with millions. */
export const MAX_LISTED_MOVES = 1000;

export function viewOf({ id, revision, state, seats, lastActions = {} }: StoredGame): GameView {
  const now = Math.max(Date.now(), state.now);
  const times = timesAt(now, state);
  return { id, revision, ...state, now, times, lastActions, vacant: vacancyIn(seats) ?? null };
}

/** A clock runs on after its game has been ruled on. */
function timesAt(now: number, { times, deadline, live, now: then }: GameState): Times {
  if (!times.running) return times;
  const before = times[times.running];
  const zeroAt = deadline === null ? then + before : deadline - (live.lag ?? 0);
  return { ...times, [times.running]: Math.max(Math.min(before, zeroAt - now), 0) };
}

export function stateOf(live: LiveGame): GameState {
  const { game, offer = null, deadline = null } = live;
  const { ply, turn, outcome, canClaimDraw } = game;
  const [saved, now] = [live.toJSON(), Date.now()];
  return {
    version: live.version,
    variant: game.variant.id,
    fen: game.toFen(),
    ply,
    turn,
    outcome,
    moves: ply > 0 ? saved.game.moves.split(' ') : [],
    legalMoves: legalMovesOf(game),
    canClaimDraw,
    offer,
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
