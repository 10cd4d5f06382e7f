import { Refused } from './refused.js';

/** How long a move that could not be saved keeps its time, for its player to send it again. */
const RESEND_WITHIN = 5000;

/** The actions that have reached this process, and are neither saved nor refused yet. */
export class Arrivals {
  private readonly unsettled = new Set<{ id: string; text: string; at: number }>();

  /** Calls `settle` with the time at which this action first arrived. */
  async track<Result>(
    id: string,
    action: { type: string },
    now: number,
    settle: (at: number) => Promise<Result>,
  ): Promise<Result> {
    const text = JSON.stringify(action);
    const isMove = action.type === 'move';
    const earlier = [...this.unsettled].filter((one) => one.id === id && one.text === text);
    const arrival = { id, text, at: (isMove ? earlier[0]?.at : undefined) ?? now };
    this.unsettled.add(arrival);
    try {
      const result = await settle(arrival.at);
      for (const settled of [...earlier, arrival]) this.unsettled.delete(settled);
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
