import type { SavedLiveGame } from 'draughtskit/live';
import type { Timing, TimingEvent } from './work.js';

/** A timed game as earlier versions stored it. Its own time is the real time less `idle`. */
export interface EarlierTiming {
  readonly live: SavedLiveGame;
  readonly idle: number;
  readonly stoppedAt?: number;
}

export function timingFrom({ live, idle, stoppedAt }: EarlierTiming, game: number): Timing {
  const { timeControl, firstPly = 0, turns = [], turnStarted = 0 } = live;
  let at = turns.reduce((time, turn) => time - turn, turnStarted + idle);
  const events = turns.map((turn, index): TimingEvent => {
    at += turn;
    return { type: 'move', at, ply: firstPly + index + 1 };
  });
  if (stoppedAt !== undefined) events.push({ type: 'pause', at: stoppedAt });
  return { game, timeControl: timeControl as string, events };
}
