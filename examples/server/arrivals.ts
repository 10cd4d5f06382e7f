import { isDeepStrictEqual } from 'node:util';
import { Refused } from './refused.js';

const TICK = 20;
/** A longer wait between two ticks is a stall. */
const LONGEST_GAP = 50;
/** Reading what came during a stall takes several turns of the event loop, and timers run first. */
const TICKS_TO_CATCH_UP = 5;
/** How long a move that could not be saved keeps its time, for its player to send it again. */
const RESEND_WITHIN = 5000;

/**
 * Returns a clock that tells how early a request that is read now may have arrived. That is the
 * present time, except just after the event loop has stalled: then it is when the stall began.
 */
export function arrivalClock(stopping: AbortSignal): () => number {
  let ticks = [Date.now()];
  const timer = setInterval(() => {
    ticks = [...ticks.slice(-TICKS_TO_CATCH_UP), Date.now()];
    if (stopping.aborted) clearInterval(timer);
  }, TICK).unref();
  return () => {
    const now = Date.now();
    if (stopping.aborted) return now;
    return ticks.find((tick, index) => (ticks[index + 1] ?? now) - tick > LONGEST_GAP) ?? now;
  };
}

/** An action on its way to a game. */
export interface Sending {
  readonly id: string;
  /** Tells one player's actions from another's, before the game has been loaded. */
  readonly sender: string;
  readonly action: { readonly type: string };
  /** When it arrived. */
  readonly at: number;
}

/** The actions that have reached this process, and are neither saved nor refused yet. */
export class Arrivals {
  private readonly unsettled = new Set<Sending>();

  /** Calls `settle` with the time at which this action first arrived. */
  async track<Result>(sent: Sending, settle: (at: number) => Promise<Result>): Promise<Result> {
    const isMove = sent.action.type === 'move';
    const moves = [...this.unsettled].filter(
      ({ id, sender, action }) =>
        id === sent.id && sender === sent.sender && action.type === 'move',
    );
    // Only the latest keeps its time, or a player could send every move at once, and choose later.
    const latest = moves.at(-1);
    const arrival = isDeepStrictEqual(latest?.action, sent.action) ? { ...latest! } : sent;
    this.unsettled.add(arrival);
    try {
      const result = await settle(arrival.at);
      for (const settled of [arrival, ...(isMove ? moves : [])]) this.unsettled.delete(settled);
      return result;
    } catch (error) {
      const forget = (): boolean => this.unsettled.delete(arrival);
      const mayBeResent = isMove && error instanceof Refused && error.status === 503;
      if (mayBeResent) setTimeout(forget, RESEND_WITHIN).unref();
      else forget();
      throw error;
    }
  }

  /** By game, when its earliest unsettled action arrived. */
  earliest(): Record<string, number> {
    const times: Record<string, number> = {};
    for (const { id, at } of this.unsettled) times[id] = Math.min(times[id] ?? at, at);
    return times;
  }
}
