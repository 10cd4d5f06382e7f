import type { Clock, RemoteSearchOptions } from '../../search/index.js';
import type { Dialect } from './dialect.js';
import type { Fields } from './protocol.js';

// A search's limits as a `level` line, and back. Hub credits the increment before the move, so the
// time left is `time` plus `inc`, and `time` may be negative.

/** The engine's own clock, as the game's stands. */
export type HubClock = Clock;

/** What {@link HubEngine.search} takes. `lines` above 1 needs an engine with `multi-pv` on. */
export interface HubSearchOptions extends Omit<RemoteSearchOptions, 'moves' | 'clock'> {
  /** Lets the engine share out its time. */
  readonly clock?: HubClock | undefined;
}

const DEFAULT_MILLISECONDS = 1000;
/** A search with no limit on time is stopped after this long. */
const LONGEST_SEARCH = 600_000;
/** With no time control, the clock is shared out as if so many moves were left. */
const MOVES_AHEAD = 30;
const MOST_OF_CLOCK = 0.8;

/** The fields to send, with the most milliseconds that they allow. */
export function levelOf(
  { depth, nodes, milliseconds, clock }: HubSearchOptions,
  { ignoresCounts }: Dialect,
): { level: Fields; allowed: number } {
  const isCounted = (depth ?? nodes) !== undefined;
  const isTimed = (milliseconds ?? clock) !== undefined;
  const untimed = isCounted ? LONGEST_SEARCH : DEFAULT_MILLISECONDS;
  const allowed = isTimed
    ? Math.min(milliseconds ?? Infinity, clock?.milliseconds ?? Infinity)
    : untimed;
  // An engine that ignores the counts would otherwise be left to choose a time of its own.
  const stopsByCount = isCounted && !ignoresCounts;
  const moveTime = isTimed || stopsByCount ? (milliseconds ?? Infinity) : untimed;
  const level = {
    depth,
    nodes,
    'move-time': moveTime === Infinity ? undefined : wholeMilliseconds(moveTime) / 1000,
    ...(clock && clock.milliseconds !== Infinity && clockFields(clock)),
    infinite: (allowed === Infinity && !stopsByCount) || undefined,
  };
  return { level, allowed };
}

function clockFields({ milliseconds, increment = 0, moves }: HubClock): Fields {
  const added = Math.round(increment);
  return {
    moves,
    time: (wholeMilliseconds(milliseconds) - added) / 1000,
    inc: added / 1000 || undefined,
  };
}

function wholeMilliseconds(milliseconds: number): number {
  return Math.max(1, Math.round(milliseconds));
}

/** The milliseconds to spend on a move, given the fields of the `level` lines. */
export function budgetOf(level: ReadonlyMap<string, number>): number {
  const increment = level.get('inc') ?? 0;
  const time = level.get('time') ?? Infinity;
  const share = Math.min(
    Math.max(0, time) / (level.get('moves') || MOVES_AHEAD) + increment,
    MOST_OF_CLOCK * (time + increment),
  );
  return Math.max(1, 1000 * Math.min(level.get('move-time') ?? Infinity, share));
}
