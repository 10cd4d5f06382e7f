const TICK = 20;
/** A longer wait between two ticks is a stall. */
const LONGEST_GAP = 50;
/** Reading what came during a stall takes several turns of the event loop, and timers run first. */
const TICKS_TO_CATCH_UP = 5;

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
