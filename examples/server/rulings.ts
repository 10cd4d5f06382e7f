import type { Color } from 'draughtskit';
import {
  type LiveGame,
  liveGameFromJSON,
  type LiveRefusal,
  type SavedLiveGame,
} from 'draughtskit/live';
import type { Outage } from './attendance.js';
import { type Body, newGame } from './new-game.js';
import { type GameState, MAX_LISTED_MOVES, stateOf } from './view.js';

// All that the server asks of the library. Plain data goes in and out, so another process can do it.

/** What has happened to a game since it was saved. */
export interface Occasion {
  readonly now: number;
  readonly outages: readonly Outage[];
  readonly request?: { readonly player: Color; readonly action: { type: string } };
}

export interface Ruling {
  readonly state: GameState;
  readonly hasChanged: boolean;
  /** The deadline, if the game has just ended by passing it. */
  readonly flagFellAt?: number;
  readonly refusal?: LiveRefusal;
}

/** Every request restores the whole game, so one that outgrows either limit is drawn. */
const MAX_PLIES = 2000;
const MAX_RESTORING_MICROSECONDS = 2_000_000;
/** If a move takes the server longer than this, the opponent's clock starts when it is done. */
const LONGEST_CHARGED_WAIT = 50;

export const TASKS = {
  start: (body: Body): GameState => stateOf(newGame(body)),
  show: (saved: SavedLiveGame): GameState => stateOf(liveGameFromJSON(saved)),
  pdn: (saved: SavedLiveGame): string => liveGameFromJSON(saved).toPdn(),
  rule,
};

function rule(saved: SavedLiveGame, { now, outages, request }: Occasion): Ruling {
  const start = process.cpuUsage();
  let live = liveGameFromJSON(saved);
  const isCostly = process.cpuUsage(start).user > MAX_RESTORING_MICROSECONDS;
  const [before, { version }] = [JSON.stringify(live), live];

  for (const outage of outages) if (outage.from < now) forgive(live, outage);
  const { deadline } = live;
  const flagFellAt = live.tick(now) ? deadline : undefined;
  const result = request && live.act(request.player, request.action, now);
  if (live.version > version && !live.game.outcome) {
    if (live.game.ply >= MAX_PLIES) live = drawn(live, 'too-long');
    else if (isCostly) live = drawn(live, 'too-complex');
    else if (Date.now() - now > LONGEST_CHARGED_WAIT) forgive(live, { from: now, to: Date.now() });
  }

  const refusal = result && !result.ok ? result.error : undefined;
  return {
    state: stateOf(live),
    hasChanged: JSON.stringify(live) !== before,
    flagFellAt,
    refusal: refusal && { ...refusal, candidates: refusal.candidates?.slice(0, MAX_LISTED_MOVES) },
  };
}

/** A game's time never runs backwards, so an outage that it has been forgiven changes nothing. */
function forgive(live: LiveGame, { from, to }: Outage): void {
  if (from >= (live.deadline ?? -Infinity)) return;
  live.pause(from);
  live.resume(to);
}

function drawn(live: LiveGame, reason: string): LiveGame {
  const { game } = live;
  game.end({ winner: null, reason });
  return liveGameFromJSON({ ...live.toJSON(), game: game.toJSON(), offer: undefined });
}
