import { MAX_DEPTH } from '../../common/arguments.js';
import type { Clock, SearcherOptions } from '../../search/index.js';
import type { Dialect } from './dialect.js';
import type { Fields } from './protocol.js';

// A search's limits as a `level` line, and back. Hub credits the increment before the move, so the
// time left is `time` plus `inc`, and `time` may be negative.

export const DEFAULT_MILLISECONDS = 1000;
/** A search with no limit on time is stopped after this long. */
const LONGEST_SEARCH = 600_000;

/** The fields to send, with the most milliseconds that they allow. */
export function levelOf(
  { depth, nodes, milliseconds, clock }: SearcherOptions,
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

function clockFields({ milliseconds, increment = 0, moves }: Clock): Fields {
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

/** A search's limits, given the fields of the `level` lines. With none, it goes on until it is stopped. */
export function limitsOf(level: ReadonlyMap<string, number>): SearcherOptions {
  const countOf = (name: string): number | undefined =>
    level.has(name) ? Math.ceil(level.get(name)!) || 1 : undefined;
  const [depth, nodes] = [countOf('depth'), countOf('nodes')];
  const [moveTime, time, inc = 0] = ['move-time', 'time', 'inc'].map((name) => level.get(name));
  const clock =
    time === undefined
      ? undefined
      : {
          milliseconds: wholeMilliseconds(1000 * (time + inc)),
          increment: 1000 * inc,
          moves: level.get('moves') ? countOf('moves') : undefined,
        };
  // A search by counts is given no time, so that it starts from nothing and is repeatable.
  const untimed = (depth ?? nodes ?? clock) ? undefined : Infinity;
  return {
    depth: Math.min(MAX_DEPTH, depth ?? MAX_DEPTH),
    nodes,
    milliseconds: moveTime === undefined ? untimed : wholeMilliseconds(1000 * moveTime),
    clock,
  };
}
